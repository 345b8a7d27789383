/**
 * Rewrites a wave or a pack of version 1, which has no `version`, in today's names. It runs before the checks, so it
 * leaves alone whatever it does not recognise, and they report it.
 */
import { type LabelledNode, namesFor } from "../ai/mind.ts";
import { allNodesOf, kindsBroughtBy } from "../ai/tunables.ts";
import { BUILT_IN } from "../built-in.ts";
import type { EnemyKind } from "../enemies/kind.ts";
import { type Content, contentKind } from "../game-content.ts";
import { indexBy } from "../math/lists.ts";
import { clamp } from "../math/scalar.ts";
import { isObject, isWithin } from "../validation.ts";
import { MOVED_PARTS, PARAMETERS, SUCCESSORS, WIDER_RANGES } from "./old-names.ts";

type Tune = Record<string, unknown>;

/** One of a kind's parameters. Both lists have the most specific name first. */
interface Setting {
  names: string[];
  oldNames: string[];
  min: number;
  max: number;
}

/** All that the migration needs to know of one kind. */
interface OldKind {
  /** The settings that each old name reached. */
  settings: Map<string, Setting[]>;
  /** Names that were accepted, whether or not they still reach a setting. */
  accepted: Set<string>;
}

/** The names come from a file, so one may be `constructor`. */
const entryOf = <Value>(table: Record<string, Value> = {}, name: unknown): Value | undefined =>
  typeof name === "string" && Object.hasOwn(table, name) ? table[name] : undefined;

/** Gives a pack's enemies with each part that they borrow under the label that it has now. */
export const migrateEnemies = (enemies: unknown): unknown =>
  JSON.parse(JSON.stringify(enemies), (_key, value) => {
    const use = isObject(value) && entryOf(entryOf(MOVED_PARTS, value.from), value.use);
    return use ? { ...value, use } : value;
  });

/** `fight.fan2` is a `fan`. */
const behaviourIn = (label: string): string => label.replace(/^\w+\.|\d+$/g, "");

/** What a node also answered to, as one of the game's own or as borrowed from one. */
function formerLabels(kind: EnemyKind, node: LabelledNode): string[] {
  const own = BUILT_IN.kinds.get(kind.name) === kind ? { from: kind.name, use: node.label } : undefined;
  const source = node.borrowed ?? own;
  return Object.entries(entryOf(SUCCESSORS, source?.from) ?? {})
    .filter(([, successors]) => successors.some((label) => label === source?.use))
    .flatMap(([label]) => [label, behaviourIn(label)]);
}

/** A kind's settings, then those of what it brings, under names such as `silo.missile.speed`. */
function settingsOf(kind: EnemyKind, content: Content, line: string[] = []): Setting[] {
  const prefixed = (names: string[]): string[] => names.map((name) => [...line, name].join("."));
  const own = allNodesOf(kind).flatMap((node) => {
    const old = { ...node, aliases: [...(node.aliases ?? []), ...formerLabels(kind, node)] };
    return Object.entries(node.parameters).map(([name, { min, max }]) => ({
      names: prefixed(namesFor(node, name)),
      oldNames: prefixed(namesFor(old, name)),
      min,
      max,
    }));
  });
  const brought = kindsBroughtBy(kind).filter((name) => name !== kind.name && !line.includes(name));
  return [
    ...own,
    ...brought.flatMap((name) => settingsOf(contentKind(content, name), content, [...line, name])),
  ];
}

function oldKind(kind: EnemyKind, content: Content): OldKind {
  const settings = indexBy(settingsOf(kind, content), ({ oldNames }) => oldNames);
  const retired = Object.keys(entryOf(SUCCESSORS, kind.name) ?? {}).flatMap((label) =>
    (PARAMETERS[behaviourIn(label)] ?? []).flatMap((name) => [
      `${label}.${name}`,
      `${behaviourIn(label)}.${name}`,
      name,
    ]),
  );
  // A kind that replaces one of the game's took that kind's names too.
  const replaced = BUILT_IN.kinds.get(kind.name);
  const inherited = replaced && replaced !== kind ? settingsOf(replaced, BUILT_IN) : [];
  return { settings, accepted: new Set([...retired, ...inherited.flatMap(({ oldNames }) => oldNames)]) };
}

/** An old name gives way to the full names of the parameters that it set. One that set none is `lost`. */
function migrateTune(
  enemy: string,
  tune: Tune,
  { settings, accepted }: OldKind,
): { tune: Tune; lost: string[] } {
  const kept: [string, unknown][] = [];
  const renamed: [string, unknown][] = [];
  const lost: string[] = [];
  for (const [name, value] of Object.entries(tune)) {
    const reached = settings.get(name) ?? [];
    const range = entryOf(entryOf(WIDER_RANGES, enemy), name);
    const needsClamping =
      range && isWithin(value, ...range) && reached.some(({ min, max }) => !isWithin(value, min, max));
    if (reached.length === 0 && accepted.has(name) && typeof value === "number") lost.push(name);
    else if (!needsClamping && reached.every(({ names }) => names.includes(name))) kept.push([name, value]);
    else {
      const won = reached.filter(
        ({ oldNames }) => oldNames.find((each) => Object.hasOwn(tune, each)) === name,
      );
      for (const { names, min, max } of won)
        renamed.push([names[0] as string, needsClamping ? clamp(value as number, min, max) : value]);
    }
  }
  return { tune: Object.fromEntries([...kept, ...renamed]), lost };
}

/** Gives a function that migrates one wave. `warn` is told the path and the kind of each parameter that is left out. */
export function waveMigrator(
  content: Content,
): (wave: unknown, warn: (field: string, enemy: string) => void) => unknown {
  const known = new Map<EnemyKind, OldKind>();
  return (wave, warn) => {
    if (!isObject(wave) || !Array.isArray(wave.squadrons)) return wave;
    const squadrons = wave.squadrons.map((squadron: unknown, index) => {
      if (!isObject(squadron) || !isObject(squadron.tune) || Array.isArray(squadron.tune)) return squadron;
      const kind = content.kinds.get(squadron.enemy as string);
      if (!kind) return squadron;
      if (!known.has(kind)) known.set(kind, oldKind(kind, content));
      const { tune, lost } = migrateTune(kind.name, squadron.tune, known.get(kind) as OldKind);
      for (const name of lost) warn(`squadrons[${index}].tune.${name}`, kind.name);
      return { ...squadron, tune };
    });
    return { ...wave, squadrons };
  };
}
