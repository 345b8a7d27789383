/** Guns that change their pattern when a part is shot off. */
import {
  type Behaviour,
  countChildren,
  type Enemy,
  type EnemyKind,
  type Part,
  type Pattern,
  patterns,
  type Step,
  type World,
  withoutPart,
  withPart,
} from "../../ai/index.ts";
import { type BarrageOptions, barrage, onlyWhile } from "./barrage.ts";

/** Left is -1 and right is 1. */
export type Side = -1 | 1;

const INTACT = [true, false];

const only = (part: Part, intact: boolean, gun: Behaviour): Behaviour =>
  (intact ? withPart : withoutPart)(part, gun);

/** The pattern is intact until the last part of this kind is lost. */
export const byPart = (
  { name }: EnemyKind,
  written: (intact: boolean) => Pattern,
  options: BarrageOptions,
): Behaviour[] => INTACT.map((intact) => only(name, intact, barrage(written(intact), options)));

/** Fires `whole` while the boss has both of a pair of parts, and `broken` once it has lost either. */
export function byPair(
  { name }: EnemyKind,
  { whole, broken, ...options }: { whole: Pattern; broken: Pattern } & BarrageOptions,
): Behaviour[] {
  const hasBoth = (self: Enemy, world: World): boolean => countChildren(self, world, name) === 2;
  return [
    onlyWhile(hasBoth, barrage(whole, options)),
    onlyWhile((self, world) => !hasBoth(self, world), barrage(broken, options)),
  ];
}

/** Each side has a script, which is intact until the part on that side is lost. One gun runs both, so they keep time. */
export const bySide = (
  { name: kind }: EnemyKind,
  script: (side: Side, intact: boolean) => Step[],
  options: BarrageOptions,
): Behaviour[] =>
  INTACT.flatMap((left) =>
    INTACT.map((right) => {
      const gun = barrage(patterns.pattern(script(-1, left), script(1, right)), options);
      return only({ kind, side: "left" }, left, only({ kind, side: "right" }, right, gun));
    }),
  );
