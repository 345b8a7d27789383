/** An upgrade's strength, and the charge that it must fill before it acts. */
import { damageASecond } from "../content/weapons.ts";
import { ticks } from "../field.ts";
import type { World } from "../world.ts";
import type { Stack } from "./hooks.ts";
import type { Upgrade } from "./upgrades/index.ts";

/** It starts above the guns' own damage, so that a first pick is felt, and ends level with it. */
const STRENGTH = { base: 18, share: 0.75 };

/**
 * An upgrade's damage is written as a share of this, which is about a second of the guns' fire. It goes by their level
 * of power alone, so a card is worth the same in every plane and with any module.
 */
export const upgradeStrength = ({ player }: World): number =>
  STRENGTH.base + STRENGTH.share * damageASecond(player.power);

/** The memory of an upgrade that the plane has. */
export const stackOf = <Memory = object>({ player }: World, upgrade: Upgrade): Memory & Stack =>
  player.equipment.find(({ from, name }) => from === "upgrades" && name === upgrade)?.memory as Memory &
    Stack;

/** Adds a share to the charge. If that is then full, and `isWanted`, it empties it and gives true. */
export function fills(stack: Stack, share: number, isWanted = true): boolean {
  stack.charge = Math.min(1, stack.charge + share);
  if (stack.charge < 1 || !isWanted) return false;
  stack.charge = 0;
  return true;
}

/** The same, for a charge that is asked on every tick and fills in so many seconds. */
export const isDue = (stack: Stack, seconds: number, isWanted = true): boolean =>
  fills(stack, 1 / ticks(seconds), isWanted);

/** Whether a tick is one of those that come every so many seconds. */
export const isEvery = ({ tick }: World, seconds: number): boolean => tick % ticks(seconds) === 0;
