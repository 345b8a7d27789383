import * as v from "valibot";
import {
  fields,
  MAX_POWER,
  MAX_WINGMEN,
  oneOf,
  type Player,
  range,
  WEAPONS,
  type Weapon,
  wholeFrom,
} from "../sim/internal.ts";

export interface Guns {
  weapon?: Weapon;
  /** From 1 to 10. */
  power?: number;
  wingmen?: number;
}

export const GunsSchema = fields({
  weapon: v.optional(oneOf(WEAPONS)),
  power: v.optional(wholeFrom(1, MAX_POWER)),
  wingmen: v.optional(wholeFrom(0, MAX_WINGMEN)),
});

export function arm(
  player: Player,
  { weapon = player.weapon, power = player.power, wingmen = player.wingmen.length }: Guns,
): void {
  const { x, y } = player;
  Object.assign(player, { weapon, power, wingmen: range(wingmen).map(() => ({ x, y, vx: 0, vy: 0 })) });
}
