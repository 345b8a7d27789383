import { ticks } from "../../field.ts";
import { burn } from "../bomb.ts";
import { isCharged, recharge, spendCharge } from "../charge.ts";
import type { PlaneDefinition } from "./plane.ts";

/** `damage` is for each pulse. */
const LANCE = { reach: 20, damage: 7 };
const NEAR_MISSES_A_SHIELD = 24;

export const needle: PlaneDefinition = {
  // Translators: One of the player's planes, named after a sewing needle.
  title: "Needle",
  summary: "Frail, deadly and best flown close.",
  hp: 2,
  bombs: 2,
  weapon: "piercing",
  firepower: 1.24,

  bomb: {
    name: "lance",
    title: "Lance bomb",
    summary: "A beam that you sweep by flying.",
    ticks: ticks(1.8),
    reach: LANCE.reach,
    pulse(world) {
      const { x, y } = world.player;
      // The point of the beam that is nearest an enemy is level with it, unless it is behind the plane.
      for (const enemy of world.enemies) burn(world, enemy, { x, y: Math.min(y, enemy.y) }, LANCE);
    },
  },

  trick: {
    name: "skim",
    title: "Skim trick",
    summary: "Near misses charge a shield.",
    charges: true,
    flying(world) {
      const { player, events } = world;
      for (const { type } of events) if (type === "nearMiss") recharge(player, 1 / NEAR_MISSES_A_SHIELD);
      if (!isCharged(player) || player.shield) return;
      player.shield = true;
      spendCharge(world);
    },
  },
};
