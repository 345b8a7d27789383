/** What the screen, the sound and the pilots ask of the rules, so that they need not know the rules' own figures. */
import type { EnemyKind } from "./enemies/kind.ts";
import type { Weapon } from "./names.ts";
import { isSolid, SOLID_SHARE } from "./player/ramming.ts";
import { CHAIN_TICKS, worthOf } from "./player/score.ts";
import { STAR_FALL, starValue, TOP_STREAK } from "./player/stars.ts";
import { CYCLE_TICKS, isWeapon, weaponAfter } from "./player/weapon-pickup.ts";
import type { Pickup, Point, World } from "./world.ts";

/** The share that is left of the time for the chain's next kill. */
export const chainTimeLeft = ({ left }: World["chain"]): number => left / CHAIN_TICKS;

export const nextStarPoints = (world: World): number => worthOf(world, starValue(world));

/** How far a star's value has climbed, from 0 to 1. */
export const starClimb = ({ starStreak }: World): number => Math.min(1, starStreak / TOP_STREAK);

/** Where a star that is left to fall will be in so many ticks. */
export const starAfter = ({ x, y }: Point, ticks: number): Point => ({ x, y: y + STAR_FALL * ticks });

/** The weapon that a pickup shows, the next, and how near the change is, from 0 to 1. */
export interface WeaponCycle {
  weapon: Weapon;
  next: Weapon;
  share: number;
}

export const cycleOf = ({ supply, shownFor = 0 }: Pickup): WeaponCycle | undefined =>
  isWeapon(supply) ? { weapon: supply, next: weaponAfter(supply), share: shownFor / CYCLE_TICKS } : undefined;

/** The share of its hurtbox that the plane can fly into, which is 0 for one that it passes over. */
export const solidShareOf = (kind: EnemyKind): number => (isSolid(kind) ? SOLID_SHARE : 0);
