/** The charge that most tricks must fill before they can be done. */
import { planeOf } from "../game-content.ts";
import type { Player, World } from "../world.ts";

export const isCharged = ({ charge }: Player): boolean => charge === 1;

export function recharge(player: Player, share: number): void {
  // Rounding must not leave the charge a hair short of full.
  player.charge = player.charge + share > 0.9999 ? 1 : player.charge + share;
}

export function spendCharge(world: World): void {
  const { player } = world;
  player.charge = 0;
  world.events.push({ type: "trick", trick: planeOf(world).trick.name, x: player.x, y: player.y });
}
