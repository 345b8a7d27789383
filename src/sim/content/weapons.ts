import type { Shot, Weapon } from "../ai/index.ts";

export interface Barrel {
  style: Shot["style"];
  /** To the right of the plane's centre, in px. */
  offset: number;
  /** To the right of straight up. */
  degrees: number;
  /** In px a second. */
  speed: number;
  damage: number;
  /** It fires on every so many reloads. */
  every: number;
}

export const RELOAD_TICKS = 6;

const barrel = (style: Shot["style"], damage: number, rest: Partial<Barrel> = {}): Barrel => ({
  style,
  offset: 0,
  degrees: 0,
  speed: 480,
  damage,
  every: 1,
  ...rest,
});

const pair = (right: Barrel): Barrel[] => [
  { ...right, offset: -right.offset, degrees: -right.degrees },
  right,
];

const cannons = (damage: number, degrees = 0): Barrel[] =>
  pair(barrel("spread", damage, { offset: 5, degrees }));
const lance = (damage: number, offset = 0): Barrel => barrel("piercing", damage, { offset, speed: 640 });
const missiles = (damage: number, degrees: number, every: number): Barrel[] =>
  pair(barrel("homing", damage, { offset: 10, degrees, speed: 300, every }));

/** Each weapon's barrels at power 1 to 4. */
export const WEAPON_BARRELS: Record<Weapon, Barrel[][]> = {
  spread: [
    cannons(1),
    [...cannons(1), ...cannons(0.5, 6)],
    [...cannons(1.15), ...cannons(0.5, 6), ...cannons(0.4, 13)],
    [...cannons(1.3), ...cannons(0.6, 5), ...cannons(0.45, 11), ...cannons(0.4, 19)],
  ],
  piercing: [[lance(2.2)], pair(lance(1.5, 3)), pair(lance(1.9, 4)), [lance(1.8), ...pair(lance(1.4, 7))]],
  homing: [
    [...cannons(0.75), ...missiles(1, 30, 4)],
    [...cannons(0.8), ...missiles(1.2, 30, 3)],
    [...cannons(0.85), ...missiles(1.2, 30, 2)],
    [...cannons(0.9), ...missiles(1.2, 25, 2), ...missiles(0.9, 50, 3)],
  ],
};

export const WINGMAN_BARREL = barrel("wingman", 0.8, { every: 2 });
