/** Finds the messages in a source file, for Lingui's catalogues. */
import { type ESTree, parseSync, Visitor } from "vite";
import { defaultTitle } from "../../src/sim/enemies/title.ts";
import type { Phrase } from "../../src/sim/message.ts";

/** Functions that take a message, and which argument it is. */
const CALLS: Record<string, number> = { t: 0, msg: 0 };

/** The game's content is written as anyone's is, with plain strings. So in the simulation these are messages too. */
const CONTENT_CALLS: Record<string, number> = {
  ...{ wren: 0, badger: 0, vixen: 0, overlord: 0, outwitting: 1 },
  ...{ px: 1, pxPerSecond: 1, seconds: 1, perSecond: 1, degrees: 1, degreesPerSecond: 1, share: 1, count: 1 },
};
/** What translators are told of each field, when the thing that it describes has a title. */
const CONTENT_FIELDS: Record<string, string | null> = {
  ...{ title: null, shortTitle: "A shorter title for", about: null, text: null },
  ...{ summary: "Describes", briefing: "The briefing for", hint: "A hint under", rule: "The rule of" },
  ...{ thinks: "The behaviour of", beat: "How to beat", goal: "How to win" },
};
/** These make kinds, which are titled by their names if by nothing else. */
const KIND_CALLS = ["enemy", "boss", "part"];
/** What translators are told of a call's message, or of the title of what it makes. */
const CALL_NOTES: Record<string, string> = {
  ...{ wren: "Wren says it.", badger: "Badger says it." },
  ...{ vixen: "Vixen says it.", overlord: "The Overlord says it." },
  ...{ enemy: "An enemy.", boss: "A boss.", attack: "A boss's attack.", stage: "A stage." },
  outwitting: "A bonus for outwitting an enemy.",
};
/** Failing that, the first of these fields that it has says what a title is of. */
const TELLTALE_FIELDS: [field: string, note: string][] = [
  ["gives", "A sign at a fork, with room for about 10 letters, and 36 in its hint."],
  ["hint", "A set piece, announced in flight."],
  ["destroy", "Shown when a set piece's targets have all been destroyed."],
  ["goal", "A medal."],
];

const NOTE = "Translators:";

export interface Found extends Phrase {
  /** What it is, and the comment that begins "Translators:" on the line above it or above its top-level declaration. */
  note?: string;
}

/** The strings that an expression can be, looking into lists and both sides of a choice. */
function stringsIn(node: ESTree.Node | null | undefined): string[] {
  if (node?.type === "Literal") return typeof node.value === "string" && node.value ? [node.value] : [];
  if (node?.type === "ConditionalExpression") return [node.consequent, node.alternate].flatMap(stringsIn);
  if (node?.type === "LogicalExpression") return stringsIn(node.right);
  return node?.type === "ArrayExpression" ? node.elements.flatMap(stringsIn) : [];
}

/** All the strings in a table, however deep. Its keys are not messages. */
function stringsUnder(node: ESTree.Node | null | undefined): string[] {
  if (node?.type === "ObjectExpression") return node.properties.flatMap(stringsUnder);
  if (node?.type === "ArrayExpression") return node.elements.flatMap(stringsUnder);
  if (node?.type === "Property") return stringsUnder(node.value);
  if (node?.type === "SpreadElement") return stringsUnder(node.argument);
  return node?.type === "TSAsExpression" ? stringsUnder(node.expression) : stringsIn(node);
}

const fieldsOf = ({
  properties,
}: ESTree.ObjectExpression): Map<string, ESTree.Node & { value: ESTree.Node }> =>
  new Map(
    properties.flatMap((each) =>
      each.type === "Property" && each.key.type === "Identifier" ? [[each.key.name, each]] : [],
    ),
  );

export function messagesIn(path: string, code: string): Found[] {
  const { program, comments } = parseSync(path, code, { preserveParens: false });
  const isContent = /(^|[\\/])src[\\/]sim[\\/]/.test(path);
  const calls = isContent ? { ...CALLS, ...CONTENT_CALLS } : CALLS;
  const notes = comments.filter(({ value }) => value.trim().startsWith(NOTE));
  const found: Found[] = [];

  /** The function that each first argument is given to. */
  const callees = new Map<ESTree.Node | undefined, string>();

  const noteAbove = ({ start }: ESTree.Node): string | undefined =>
    notes
      .find(({ end }) => end < start && code.slice(end, start).split("\n").length === 2)
      ?.value.trim()
      .slice(NOTE.length)
      .trim();

  function add(at: ESTree.Node, texts: string[], { note: what, ...rest }: Partial<Found> = {}): void {
    const declaration = program.body.find(({ end }) => end >= at.end) as ESTree.Node;
    const note = [what, noteAbove(at) ?? noteAbove(declaration)].filter(Boolean).join(" ") || undefined;
    for (const text of texts) found.push({ text, ...rest, note });
  }

  function addContent(object: ESTree.ObjectExpression): void {
    const fields = fieldsOf(object);
    const callee = callees.get(object) ?? "";
    const titled = fields.get("title") ?? (KIND_CALLS.includes(callee) ? fields.get("name") : undefined);
    const titles = stringsIn(titled?.value).map((text) => (fields.has("title") ? text : defaultTitle(text)));
    const what = CALL_NOTES[callee] ?? TELLTALE_FIELDS.find(([field]) => fields.has(field))?.[1];
    if (titled) add(titled, titles, { note: what });
    for (const [name, field] of fields) {
      if (field === titled || !Object.hasOwn(CONTENT_FIELDS, name)) continue;
      const lead = titles[0] && CONTENT_FIELDS[name];
      add(field, stringsIn(field.value), { note: lead ? `${lead} "${titles[0]}".` : undefined });
    }
  }

  new Visitor({
    CallExpression(node) {
      if (node.callee.type !== "Identifier") return;
      const { name } = node.callee;
      const argument = (index: number): string[] => stringsIn(node.arguments[index]);
      callees.set(node.arguments[0], name);
      if (name === "plural") add(node, argument(2), { one: argument(1)[0] });
      else if (name === "msgIn") add(node, argument(1), { context: argument(0)[0] });
      else if (name === "msgTable") add(node, stringsUnder(node.arguments[0]));
      else if (Object.hasOwn(calls, name))
        add(node, argument(calls[name] as number), { note: CALL_NOTES[name] });
    },
    ObjectExpression(node) {
      if (isContent) addContent(node);
    },
  }).visit(program);
  return found;
}
