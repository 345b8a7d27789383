import { isBoss } from "../../enemies/roles.ts";
import { ticks } from "../../field.ts";
import { kindIn } from "../../game-content.ts";
import { burn } from "../bomb.ts";
import { isCharged, recharge, spendCharge } from "../charge.ts";
import type { PlaneDefinition } from "./plane.ts";

/** Damage is for each pulse. The plane is safe for a second longer than it lasts. */
const STAMPEDE = { ticks: ticks(3.5), safeTicks: ticks(4.5), reach: 34, damage: 30, bossDamage: 4 };
const RAM_RECHARGE = ticks(2.5);

export const bison: PlaneDefinition = {
  // Translators: One of the player's planes, named after the animal.
  title: "Bison",
  summary: "Heavy armour and few bombs.",
  hp: 4,
  bombs: 2,
  weapon: "homing",
  firepower: 0.94,

  bomb: {
    name: "stampede",
    title: "Stampede bomb",
    summary: "Wreck all that you fly into.",
    ticks: STAMPEDE.ticks,
    reach: STAMPEDE.reach,
    start({ player }) {
      player.invulnerableTicks = Math.max(player.invulnerableTicks, STAMPEDE.safeTicks);
    },
    pulse(world) {
      for (const enemy of world.enemies) {
        const amount = isBoss(kindIn(world, enemy.kind)) ? STAMPEDE.bossDamage : STAMPEDE.damage;
        burn(world, enemy, world.player, { reach: STAMPEDE.reach, damage: amount });
      }
    },
  },

  trick: {
    name: "ram",
    title: "Ram trick",
    summary: "Fly into a small plane unhurt.",
    charges: true,
    flying: ({ player }) => recharge(player, 1 / RAM_RECHARGE),
    rams(world, _memory, { role }) {
      if (!isCharged(world.player) || role !== "fodder") return false;
      spendCharge(world);
      return true;
    },
  },
};
