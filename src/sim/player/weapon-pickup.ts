/** A weapon's pickup shows each weapon in turn, so the player chooses by when they take it. */
import { ticks } from "../field.ts";
import { WEAPONS, type Weapon } from "../names.ts";
import type { Pickup } from "../world.ts";

export const CYCLE_TICKS = ticks(1.3);

export const isWeapon = (supply: string): supply is Weapon => WEAPONS.includes(supply as Weapon);

export const weaponAfter = (weapon: Weapon): Weapon =>
  WEAPONS[(WEAPONS.indexOf(weapon) + 1) % WEAPONS.length] as Weapon;

export function cycleWeapon(pickup: Pickup): void {
  if (!isWeapon(pickup.supply)) return;
  pickup.shownFor = ((pickup.shownFor ?? 0) + 1) % CYCLE_TICKS;
  if (pickup.shownFor === 0) pickup.supply = weaponAfter(pickup.supply);
}
