import { barrel, missile } from "../../content/weapons.ts";
import { ticks } from "../../field.ts";
import { range } from "../../math/lists.ts";
import { BLAST_TICKS } from "../bomb.ts";
import { isCharged, recharge, spendCharge } from "../charge.ts";
import { isStill } from "../play-style.ts";
import { shoot, strengthOf } from "../weapons.ts";
import type { PlaneDefinition } from "./plane.ts";

/** How many missiles it fires, and the damage of each. */
const PAYBACK = { fewest: 12, most: 48, damage: 4 };
const WAVE_RECHARGE = ticks(2);
/** Its damage is in seconds of the plane's own fire. */
const WAVE = barrel("wave", 0.5, { speed: 280 });

export const manta: PlaneDefinition = {
  // Translators: One of the player's planes, named after the ray.
  title: "Manta",
  summary: "Waits, then hits back.",
  hp: 3,
  bombs: 2,
  weapon: "piercing",
  firepower: 0.94,

  bomb: {
    name: "payback",
    title: "Payback bomb",
    summary: "Their bullets become your missiles.",
    ticks: BLAST_TICKS,
    start(world) {
      const { bullets, player } = world;
      const count = Math.min(PAYBACK.most, Math.max(PAYBACK.fewest, bullets.length));
      for (const index of range(count)) {
        const from = bullets[Math.floor(index * Math.max(1, bullets.length / count))] ?? player;
        shoot(world, from, missile(((index % PAYBACK.fewest) - 5.5) * 12), PAYBACK.damage);
      }
    },
  },

  trick: {
    name: "wave",
    title: "Wave trick",
    summary: "Hold still, then move: a wave cuts a path.",
    charges: true,
    flying(world, _memory, firing) {
      const { player } = world;
      if (isStill(world)) recharge(player, 1 / WAVE_RECHARGE);
      // Short stops do not add up, or a plane that hops about blindly would keep its path swept.
      else if (!isCharged(player)) player.charge = 0;
      else if (firing) {
        shoot(world, player, WAVE, strengthOf(world));
        spendCharge(world);
      }
    },
  },
};
