/** Changes to a pack's lists, and to the inside of one of its enemies. Each gives a new pack. */
import type { EnemyKind, Wave } from "../../sim/internal.ts";
import { describeKind, type Pack, type PackEnemy, type PackMind, type PackStage } from "../../sim/tooling.ts";
import type { Draft } from "./draft.ts";

/** The keys that lead from a pack to a part of it. */
export type Path = (string | number)[];

export const valueAt = <Value>(root: unknown, path: Path): Value | undefined =>
  path.reduce((part, key) => (part as Record<Path[number], unknown> | undefined)?.[key], root) as
    | Value
    | undefined;

/** With no `value`, removes the field or the list's item. */
export function withValue<Root>(root: Root, [key, ...rest]: Path, value?: unknown): Root {
  if (key === undefined) return value as Root;
  const inner = withValue(valueAt(root, [key]), rest, value);
  if (typeof key === "number")
    return ((root ?? []) as unknown[]).toSpliced(key, 1, ...(inner === undefined ? [] : [inner])) as Root;
  const entries = Object.entries({ ...root, [key]: inner });
  return Object.fromEntries(entries.filter(([, each]) => each !== undefined)) as Root;
}

export const withAdded = (pack: Pack, path: Path, item: unknown): Pack =>
  withValue(pack, path, [...(valueAt<unknown[]>(pack, path) ?? []), item]);

/** The first of `stem1`, `stem2`… that is free. */
export function numbered(stem: string, taken: { name: string }[] = []): string {
  let number = 1;
  while (taken.some(({ name }) => name === stem + number)) number++;
  return stem + number;
}

/** Adds a copy of a kind, in a new colour so that the two can be told apart. */
export function withCopyOf(pack: Pack, kind: EnemyKind): Pack {
  const original: PackEnemy = pack.enemies?.find(({ name }) => name === kind.name) ?? describeKind(kind);
  const title = [...`My ${kind.title.replace(/^My /, "").toLowerCase()}`].slice(0, 24).join("");
  const look = { ...original.look, tint: original.look?.tint === "gold" ? "blue" : "gold" };
  const name = numbered("mine", pack.enemies);
  return withAdded(pack, ["enemies"], { ...original, name, title, look, thinks: undefined, beat: undefined });
}

/** Its formations go with it. */
export function withoutEnemy({ pack, wave }: Draft, index: number): Draft {
  const { name, title = name } = (pack.enemies as PackEnemy[])[index] as PackEnemy;
  const led = pack.stages?.find(({ boss }) => boss === name);
  if (led) throw new RangeError(`${title} is the boss of ${led.title}. Choose another boss first.`);
  const without = (each: Wave): Wave => ({
    ...each,
    squadrons: each.squadrons.filter(({ enemy }) => enemy !== name),
  });
  const waves = pack.waves?.map(without);
  return {
    pack: { ...withValue(pack, ["enemies", index]), waves },
    wave: waves?.[pack.waves?.indexOf(wave) ?? -1] ?? without(wave),
  };
}

/** The stages do without it too. */
export const withoutWave = (pack: Pack, wave: Wave): Pack => ({
  ...pack,
  waves: pack.waves?.filter((each) => each !== wave),
  stages: pack.stages?.map((stage) => ({
    ...stage,
    waves: stage.waves.filter((name) => name !== wave.name),
  })),
});

/** A stage of all the pack's waves, which ends with its own boss if it has one. */
export const newStageOf = ({ enemies = [], waves = [] }: Pack): PackStage => ({
  title: "My stage",
  landscape: "islands",
  untilClear: true,
  waves: waves.filter(({ squadrons }) => squadrons.length > 0).map(({ name }) => name),
  boss: enemies.find(({ role, attacks }) => (role ?? (attacks && "boss")) === "boss")?.name ?? "albatross",
});

/** The exits that led to it go too. */
export const withoutState = (mind: PackMind, gone: string): PackMind => ({
  ...mind,
  states: Object.fromEntries(
    Object.entries(mind.states)
      .filter(([name]) => name !== gone)
      .map(([name, state]) => [name, { ...state, exits: state.exits?.filter(({ to }) => to !== gone) }]),
  ),
});

/** A mind starts in its first state. */
export const startingIn = (mind: PackMind, first: string): PackMind => ({
  ...mind,
  states: { [first]: {}, ...mind.states },
});
