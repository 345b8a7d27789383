/** Gives a subject and its game the values of `--tune`. */
import {
  type Content,
  check,
  contentKind,
  type EnemyKind,
  numberFrom,
  type Stage,
  type Wave,
} from "../sim/internal.ts";
import {
  allTunablesOf,
  extendContent,
  HEALTH,
  isStage,
  isWave,
  kindsBroughtBy,
  type LabelledNode,
  namesFor,
  withKindsBrought,
} from "../sim/tooling.ts";
import type { Subject } from "../testing/subject.ts";
import { blaming, UsageError } from "./errors.ts";
import type { Setting } from "./tune.ts";

export interface Variant {
  subject: Subject;
  content: Content;
}

/** The waves that a subject flies, and the bosses that come in no wave. */
function partsOf({ subject, content }: Variant): { waves: Wave[]; bosses: string[] } {
  const ofStages = (stages: readonly Stage[]): ReturnType<typeof partsOf> => ({
    waves: stages.flatMap(({ waves }) => waves),
    bosses: stages.map(({ boss }) => boss),
  });
  if (isWave(subject)) return { waves: [subject], bosses: [] };
  if (isStage(subject)) return ofStages([subject]);
  if (typeof subject === "string") return ofStages(content.stages);
  if ("stage" in subject) return ofStages(content.stages.slice(subject.stage - 1, subject.stage));
  if ("boss" in subject) return { waves: [], bosses: [subject.boss] };
  throw new UsageError("--tune: a bullet pattern has no parameters; --threat sets its $rank");
}

/** The name that a parameter has for one kind, without that kind's own name in front. */
const nameFor = (kind: string, parameter: string): string =>
  parameter.startsWith(`${kind}.`) ? parameter.slice(kind.length + 1) : parameter;

/** The full names by which a kind takes a setting. They outrank any shorter one that a wave sets itself. */
function fullNames(kind: string, { parameter, value }: Setting, content: Content): string[] {
  const name = nameFor(kind, parameter);
  const named = allTunablesOf(contentKind(content, kind), content).filter(({ names }) =>
    names.includes(name),
  );
  for (const { min, max } of named) blaming("--tune", () => check(parameter, numberFrom(min, max), value));
  return named.map(({ names }) => names[0] as string);
}

function tunedWave(wave: Wave, setting: Setting, content: Content): Wave {
  const squadrons = wave.squadrons.map((squadron) => {
    const values = fullNames(squadron.enemy, setting, content).map((name) => [name, setting.value]);
    return values.length > 0
      ? { ...squadron, tune: { ...squadron.tune, ...Object.fromEntries(values) } }
      : squadron;
  });
  return { ...wave, squadrons };
}

/** A stage's boss has no squadron to tune it, so its kind is copied with the value, as are the kinds that it brings. */
function tunedKinds(name: string, names: string[], value: number, content: Content): EnemyKind[] {
  if (names.length === 0) return [];
  type Mind = EnemyKind["mind"];
  function node<Node extends LabelledNode & { children?: readonly object[] }>(each: Node): Node {
    const set = Object.keys(each.parameters).filter((key) =>
      names.includes(namesFor(each, key)[0] as string),
    );
    const values = { ...each.values, ...Object.fromEntries(set.map((key) => [key, value])) };
    return { ...each, values, ...(each.children && { children: (each.children as Node[]).map(node) }) };
  }
  const mind = ({ habits, states, ...rest }: Mind): Mind => ({
    ...rest,
    habits: habits.map(node),
    states: Object.fromEntries(
      Object.entries(states).map(([key, state]) => [
        key,
        { ...state, does: state.does.map(node), exits: state.exits.map(node) },
      ]),
    ),
  });
  const kind = contentKind(content, name);
  const attacks = kind.attacks.map((attack) => ({ ...attack, mind: mind(attack.mind) }));
  const brought = kindsBroughtBy(kind).flatMap((child) => {
    const its = names.filter((each) => each.startsWith(`${child}.`)).map((each) => nameFor(child, each));
    return tunedKinds(child, its, value, content);
  });
  return [{ ...kind, mind: mind(kind.mind), attacks }, ...brought];
}

function withHealth(kind: EnemyKind, { parameter, value, isPercent }: Setting): EnemyKind {
  blaming("--tune", () => check(parameter, HEALTH, value));
  if (!isPercent) return { ...kind, hp: value };
  const scaled = (hp: number): number => Math.max(1, (hp * value) / 100);
  return {
    ...kind,
    hp: typeof kind.hp === "number" ? scaled(kind.hp) : [scaled(kind.hp[0]), scaled(kind.hp[1])],
  };
}

function withSetting(variant: Variant, setting: Setting): Variant {
  const { subject, content } = variant;
  const { parameter, value, isPercent } = setting;
  const { waves, bosses } = partsOf(variant);
  const squadrons = waves.flatMap((wave) => wave.squadrons);
  const leaders = [...new Set([...squadrons.map(({ enemy }) => enemy), ...bosses])];
  const family = withKindsBrought([...leaders, ...squadrons.flatMap(({ tows = [] }) => tows)], content);

  const healthy = family.filter(({ name }) => nameFor(name, parameter) === "hp");
  if (healthy.length > 0) {
    return {
      subject,
      content: extendContent(
        content,
        healthy.map((kind) => withHealth(kind, setting)),
        [],
      ),
    };
  }
  if (isPercent) throw new UsageError(`--tune: ${parameter}: only hp takes percentages`);
  if (leaders.every((kind) => fullNames(kind, setting, content).length === 0)) {
    const offered = leaders.flatMap((kind) => [
      ...allTunablesOf(contentKind(content, kind), content).map(({ names }) => `${kind}.${names.at(-1)}`),
      `${kind}.hp`,
    ]);
    throw new UsageError(
      `--tune: no enemy here has ${JSON.stringify(parameter)}; expected one of ${[...new Set(offered)].join(", ")}`,
    );
  }

  const wave = (each: Wave): Wave => (waves.includes(each) ? tunedWave(each, setting, content) : each);
  const stage = (each: Stage): Stage => ({ ...each, waves: each.waves.map(wave) });
  const kinds = bosses.flatMap((boss) => tunedKinds(boss, fullNames(boss, setting, content), value, content));
  return {
    subject: isWave(subject) ? wave(subject) : isStage(subject) ? stage(subject) : subject,
    content: { ...extendContent(content, kinds, []), stages: content.stages.map(stage) },
  };
}

/** Sets each parameter for every kind that has it. A kind's name in front, as in `scout.speed`, picks just that kind. */
export const tuned = (variant: Variant, settings: Setting[]): Variant =>
  settings.reduce(withSetting, variant);
