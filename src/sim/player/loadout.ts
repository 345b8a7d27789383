/** What a plane comes to with its modules fitted. */
import { MODULE_RULES } from "../content/modules.ts";
import { PLANE_RULES } from "../content/planes.ts";
import type { Module } from "../names.ts";
import type { Player } from "../world.ts";

export const MODULE_SLOTS = 2;

export type Loadout = Pick<Player, "plane" | "modules">;

export const isFitted = ({ modules }: Loadout, module: Module): boolean => modules.includes(module);

/** Health and bombs for each life, and what multiplies the damage of its shots. */
export function specsOf({ plane, modules }: Loadout): { hp: number; bombs: number; firepower: number } {
  let { hp, bombs, firepower } = PLANE_RULES[plane];
  for (const module of modules) {
    const trade = MODULE_RULES[module];
    hp += trade.hp ?? 0;
    bombs += trade.bombs ?? 0;
    firepower *= trade.firepower ?? 1;
  }
  return { hp: Math.max(1, hp), bombs, firepower };
}

/** Multiplies the distance from which the plane draws pickups in. */
export const magnetStrength = (loadout: Loadout): number => (isFitted(loadout, "magnet") ? 2 : 1);
