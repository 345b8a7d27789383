import { missile } from "../../content/weapons.ts";
import { ticks } from "../../field.ts";
import { isCharged, recharge, spendCharge } from "../charge.ts";
import { shoot } from "../weapons.ts";
import type { PlaneDefinition } from "./plane.ts";

const MISSILE_DAMAGE = 3.5;
/** `jerk` is a sudden change of speed, in px a tick: a flick of the thumb, or a turn from one key to its opposite. */
const ROLL = { recharge: ticks(2.5), jerk: 3.6, ticks: ticks(0.55) };

export const swift: PlaneDefinition = {
  // Translators: One of the player's planes, named after the bird.
  title: "Swift",
  summary: "An acrobat that goes through fire.",
  hp: 3,
  bombs: 2,
  weapon: "spread",
  firepower: 1.1,

  bomb: {
    name: "swarm",
    title: "Swarm bomb",
    summary: "A cloud of missiles finds its own way.",
    ticks: ticks(1.5),
    pulse(world) {
      const degrees = 30 + world.player.bomb.left;
      for (const aim of [-degrees, 0, degrees]) shoot(world, world.player, missile(aim), MISSILE_DAMAGE);
    },
  },

  trick: {
    name: "roll",
    title: "Roll trick",
    summary: "Flick sideways to roll through fire.",
    charges: true,
    ticks: ROLL.ticks,
    flying(world) {
      const { player, playStyle } = world;
      const isFlick = player.vx !== 0 && Math.abs(player.vx - playStyle.vx) >= ROLL.jerk;
      // It charges only between flicks, so shaking earns no rolls.
      if (!isFlick) recharge(player, 1 / ROLL.recharge);
      // A roll avoids a hit. Only a bomb undoes one that has landed.
      if (!isFlick || !isCharged(player) || player.deathbombTicks > 0) return;
      player.invulnerableTicks = Math.max(player.invulnerableTicks, ROLL.ticks);
      spendCharge(world);
    },
  },
};
