/** Changes to a pack's lists, and to the inside of one of its enemies. Each gives a new pack. */

import { msg, t } from "../../i18n/index.ts";
import { ENGLISH, language } from "../../i18n/language.ts";
import { clamp, type EnemyKind, MessageError, type Wave, WIDTH } from "../../sim/internal.ts";
import {
  describeKind,
  kindsBroughtBy,
  PACK_LIMITS,
  type Pack,
  type PackEnemy,
  type PackMind,
  type PackStage,
  type Relative,
} from "../../sim/tooling.ts";
import { isOwn } from "../format.ts";
import type { Draft } from "./draft.ts";
import { kindsIn } from "./wave-edits.ts";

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

type Named = { name: string };

function firstFree(nameFor: (number: number) => string, taken: Named[] = []): string {
  let number = 1;
  while (taken.some(({ name }) => name === nameFor(number))) number++;
  return nameFor(number);
}

/** The first of `stem1`, `stem2`… that is free. */
export const numbered = (stem: string, taken?: Named[]): string =>
  firstFree((number) => stem + number, taken);

export const newWaveName = (taken?: Named[]): string =>
  firstFree((number) => t("Wave {number}", { number }), taken);

/** What a copy is called until the player renames it. */
function titleOfCopy(kind: EnemyKind): string {
  if (isOwn(kind)) return kind.title;
  const enemy = language.value === ENGLISH ? kind.title.toLowerCase() : t(kind.title);
  // Translators: the player's copy of an enemy. If "my" must agree with the name, use a form like "{enemy} (copy)".
  return [...t("My {enemy}", { enemy })].slice(0, PACK_LIMITS.title).join("");
}

/** Adds a copy of a kind, in a new colour so that the two can be told apart. */
export function withCopyOf(pack: Pack, kind: EnemyKind): Pack {
  const original: PackEnemy = pack.enemies?.find(({ name }) => name === kind.name) ?? describeKind(kind);
  const title = titleOfCopy(kind);
  const look = { ...original.look, tint: original.look?.tint === "gold" ? "blue" : "gold" };
  const name = numbered("mine", pack.enemies);
  return withAdded(pack, ["enemies"], { ...original, name, title, look, thinks: undefined, beat: undefined });
}

type Size = PackEnemy["size"];

/** The hurtbox that it starts with. A boss's attacks may each have their own. */
export const sizeOf = ({ size, attacks }: PackEnemy): Size => attacks?.[0]?.size ?? size;

/** The hurtboxes of a boss's later attacks keep their proportion to the first. */
export function withSize(enemy: PackEnemy, size: Size): PackEnemy {
  const before = sizeOf(enemy);
  const side = (old: Size, axis: 0 | 1): number =>
    clamp(Number(((old[axis] * size[axis]) / before[axis]).toFixed(2)), 1, WIDTH);
  const attacks = enemy.attacks?.map((attack) =>
    attack.size ? { ...attack, size: [side(attack.size, 0), side(attack.size, 1)] as const } : attack,
  );
  return { ...enemy, size, ...(attacks && { attacks }) };
}

/** In seconds. A mid-boss leaves too soon to be a stage's last fight. */
const BOSS_STAY = 120;

const isFlownIn = ({ waves = [] }: Pack, { name }: EnemyKind): boolean =>
  waves.flatMap(kindsIn).includes(name);

/**
 * Ends a stage with a kind. Only a full boss can, so a mid-boss is promoted: a copy of it if it is the game's, or if
 * the pack's waves fly it, since shooting down a full boss there would end the stage early.
 */
export function withBoss(pack: Pack, stage: number, kind: EnemyKind): Pack {
  if (kind.role === "boss") return withValue(pack, ["stages", stage, "boss"], kind.name);
  const own = pack.enemies?.findIndex(({ name }) => name === kind.name) ?? -1;
  const isFree = own >= 0 && !isFlownIn(pack, kind);
  const holder = isFree ? pack : withCopyOf(pack, kind);
  const path = ["enemies", isFree ? own : (pack.enemies?.length ?? 0)];
  const enemy = valueAt(holder, path) as PackEnemy;
  const promoted = withValue(holder, path, { ...enemy, role: "boss", stay: Math.max(kind.stay, BOSS_STAY) });
  return withValue(promoted, ["stages", stage, "boss"], enemy.name);
}

/** Its formations go with it. `kinds` are the pack's, built. */
export function withoutEnemy({ pack, wave }: Draft, kinds: EnemyKind[], index: number): Draft {
  const { name, title } = kinds[index] as EnemyKind;
  const parent = kinds.find((kind) => kindsBroughtBy(kind).includes(name));
  if (parent)
    throw new MessageError(
      msg("{parent} brings {enemy}. Have it bring another first.", { parent: parent.title, enemy: title }),
    );
  const led = pack.stages?.find(({ boss }) => boss === name);
  if (led)
    throw new MessageError(
      msg("{enemy} is the boss of {stage}. Choose another boss first.", { enemy: title, stage: led.title }),
    );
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

/** A family is that of its first, the nemesis, and goes with it. */
function withoutRelative(family: Relative[], gone: string): Relative[] | undefined {
  if (family[0]?.wave === gone) return undefined;
  return family
    .filter(({ wave }) => wave !== gone)
    .map((relative) => ({ ...relative, parents: relative.parents.filter((name) => name !== gone) }));
}

/** The stages and the family do without it too. */
export const withoutWave = (pack: Pack, wave: Wave): Pack => ({
  ...pack,
  ...(pack.family && { family: withoutRelative(pack.family, wave.name) }),
  waves: pack.waves?.filter((each) => each !== wave),
  stages: pack.stages?.map((stage) => ({
    ...stage,
    waves: stage.waves.filter((name) => name !== wave.name),
  })),
});

/** Adds a stage of all the pack's waves. It ends with the pack's own boss, or a mid-boss that no wave flies. */
export function withNewStage(pack: Pack, kinds: EnemyKind[]): Pack {
  const { waves = [], stages = [] } = pack;
  const added = withAdded(pack, ["stages"], {
    // Translators: at most 24 letters.
    title: t("My stage"),
    landscape: "islands",
    untilClear: true,
    waves: waves.filter(({ squadrons }) => squadrons.length > 0).map(({ name }) => name),
    boss: "albatross",
  } satisfies PackStage);
  const boss =
    kinds.find(({ role }) => role === "boss") ??
    kinds.find((kind) => kind.role === "midboss" && !isFlownIn(pack, kind));
  return boss ? withBoss(added, stages.length, boss) : added;
}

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
