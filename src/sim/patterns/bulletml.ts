/** Reads BulletML 0.21, the format that many shooters keep their patterns in. */
import { namesIn, parseFormula } from "./formula.ts";
import {
  type Amount,
  type BulletDefinition,
  DIRECTION_TYPES,
  type Direction,
  type Pattern,
  type Reference,
  SPEED_TYPES,
  type Speed,
  type Step,
} from "./pattern.ts";
import { type Element, readXml, refuse } from "./xml.ts";

const COMMANDS = "repeat fire fireRef changeSpeed changeDirection accel wait vanish action actionRef";

/** What each element may hold. The rest hold a formula, or nothing. */
const CONTENTS = new Map(
  Object.entries({
    bulletml: "bullet action fire",
    bullet: "direction speed action actionRef",
    action: COMMANDS,
    fire: "direction speed bullet bulletRef",
    repeat: "times action actionRef",
    changeDirection: "direction term",
    changeSpeed: "speed term",
    accel: "horizontal vertical term",
    bulletRef: "param",
    actionRef: "param",
    fireRef: "param",
  }),
);

const named = ({ children }: Element, ...names: string[]): Element[] =>
  children.filter(({ name }) => names.includes(name));

const tags = (names: string[]): string => names.map((name) => `<${name}>`).join(" or ");

function optional(parent: Element, ...names: string[]): Element | undefined {
  const [first, second] = named(parent, ...names);
  return second ? refuse(second, `<${parent.name}> takes only one ${tags(names)}`) : first;
}

const required = (parent: Element, ...names: string[]): Element =>
  optional(parent, ...names) ?? refuse(parent, `${tags(names)} is missing`);

/** All the elements inside one, each checked to be where it may be. */
function descendants(parent: Element): Element[] {
  const allowed = CONTENTS.get(parent.name)?.split(" ") ?? [];
  return parent.children.flatMap((child) => {
    if (allowed.includes(child.name)) return [child, ...descendants(child)];
    return refuse(
      child,
      `not allowed in <${parent.name}>, which takes ${allowed.join(", ") || "no elements"}`,
    );
  });
}

/** The first of `types` is the default. */
function typeOf<Type extends string>(element: Element, types: readonly Type[]): Type {
  const { type = types[0] } = element.attributes;
  if (types.includes(type as Type)) return type as Type;
  return refuse(element, `expected a type of ${types.join(", ")}, but got "${type}"`);
}

function amountOf(element: Element): Amount {
  const text = element.text.replace(/\s+/g, " ");
  const [stranger] = namesIn(text);
  if (stranger) refuse(element, `$${stranger} is unknown; expected $rand, $rank or a parameter such as $1`);
  try {
    parseFormula(text);
  } catch (error) {
    refuse(element, (error as Error).message);
  }
  return /^-?[\d.]{1,20}$/.test(text) ? Number(text) : text;
}

const speedOf = (element: Element): Speed => ({
  type: typeOf(element, SPEED_TYPES),
  amount: amountOf(element),
});

/** A pattern from the text of a BulletML file. A horizontal one is turned to fire down the screen. */
export function readBulletML(text: string): Pattern {
  const root = readXml(text);
  if (root.name !== "bulletml") refuse(root, "expected <bulletml>");
  const horizontal = typeOf(root, ["none", "vertical", "horizontal"]) === "horizontal";
  // Where two have one label, the later wins, and one at the top level wins over one inside another.
  const labelled = new Map(
    [...descendants(root), ...root.children]
      .filter(({ name, attributes }) => attributes.label !== undefined && !name.endsWith("Ref"))
      .map((element) => [`${element.name} ${element.attributes.label}`, element]),
  );

  function referenceOf(element: Element): Reference {
    const { label } = element.attributes;
    const target = element.name.replace("Ref", "");
    if (label === undefined) refuse(element, "its label is missing");
    if (!labelled.has(`${target} ${label}`)) refuse(element, `no <${target}> has the label "${label}"`);
    return { label: `${target} ${label}`, params: element.children.map(amountOf) };
  }

  function directionOf(element: Element): Direction {
    const [type, amount] = [typeOf(element, DIRECTION_TYPES), amountOf(element)];
    return { type, amount: horizontal && type === "absolute" ? `${amount} - 90` : amount };
  }

  function courseOf(element: Element): Pick<BulletDefinition, "direction" | "speed"> {
    const [direction, speed] = [optional(element, "direction"), optional(element, "speed")];
    return {
      ...(direction && { direction: directionOf(direction) }),
      ...(speed && { speed: speedOf(speed) }),
    };
  }

  /** libbulletml runs a bullet's actions before its references, whatever their order. */
  const bulletOf = (element: Element): BulletDefinition => ({
    ...courseOf(element),
    actions: [...named(element, "action"), ...named(element, "actionRef")].map(stepsOf),
  });

  function driftOf(element: Element): { horizontal?: Speed; vertical?: Speed } {
    const [across, down] = ["horizontal", "vertical"]
      .map((name) => optional(element, name))
      .map((each) => each && speedOf(each));
    const [x, y] = horizontal
      ? [down, across && { ...across, amount: `-(${across.amount})` }]
      : [across, down];
    return { ...(x && { horizontal: x }), ...(y && { vertical: y }) };
  }

  /** An element is read once, however many labelled ones it lies in. */
  const read = new Map<Element, Step[]>();

  function stepsOf(element: Element): Step[] {
    if (!read.has(element)) read.set(element, readSteps(element));
    return read.get(element) as Step[];
  }

  function readSteps(element: Element): Step[] {
    const term = (): Amount => amountOf(required(element, "term"));
    switch (element.name) {
      case "action":
        return element.children.flatMap(stepsOf);
      case "actionRef":
      case "fireRef":
        return [{ do: "action", ...referenceOf(element) }];
      case "fire": {
        const inner = required(element, "bullet", "bulletRef");
        const bullet = inner.name === "bullet" ? bulletOf(inner) : referenceOf(inner);
        return [{ do: "fire", ...courseOf(element), bullet }];
      }
      case "repeat": {
        // libbulletml always goes through a repeat once.
        const times = `max(1, ${amountOf(required(element, "times"))})`;
        return [{ do: "repeat", times, steps: stepsOf(required(element, "action", "actionRef")) }];
      }
      case "wait":
        return [{ do: "wait", ticks: amountOf(element) }];
      case "changeDirection":
        return [
          { do: "changeDirection", direction: directionOf(required(element, "direction")), term: term() },
        ];
      case "changeSpeed":
        return [{ do: "changeSpeed", speed: speedOf(required(element, "speed")), term: term() }];
      case "accel":
        return [{ do: "accel", ...driftOf(element), term: term() }];
      default:
        return [{ do: "vanish" }];
    }
  }

  const pattern: Required<Pattern> = { top: [], actions: {}, bullets: {} };
  for (const [label, element] of labelled) {
    if (element.name === "bullet") pattern.bullets[label] = bulletOf(element);
    else if (element.name === "action" || element.name === "fire") pattern.actions[label] = stepsOf(element);
  }
  pattern.top = named(root, "action")
    .filter(({ attributes }) => attributes.label?.startsWith("top"))
    .map(stepsOf);
  if (pattern.top.length === 0)
    refuse(root, 'nothing would be fired: no <action> has a label that starts with "top"');
  return pattern;
}
