import { missile } from "../../content/weapons.ts";
import { damage } from "../../enemies/damage.ts";
import { ticks } from "../../field.ts";
import { BLAST_TICKS } from "../bomb.ts";
import { isCharged, recharge, spendCharge } from "../charge.ts";
import { isTarget } from "../shots.ts";
import { shoot, strengthOf } from "../weapons.ts";
import type { PlaneDefinition } from "./plane.ts";

const CARPET_DAMAGE = 45;
/** `speed` is in px a tick. A rocket's `damage` is in seconds of the plane's own fire. */
const DIVE = { recharge: ticks(5), speed: 1.4, rockets: [-36, -12, 12, 36], damage: 0.15 };

export const kestrel: PlaneDefinition = {
  // Translators: One of the player's planes, named after the falcon.
  title: "Kestrel",
  summary: "An all-rounder that likes to attack.",
  hp: 3,
  bombs: 3,
  weapon: "spread",
  firepower: 1,

  bomb: {
    name: "carpet",
    title: "Carpet bomb",
    summary: "The squadron bombs the whole screen.",
    ticks: BLAST_TICKS,
    start(world) {
      for (const enemy of world.enemies) if (isTarget(enemy)) damage(world, enemy, CARPET_DAMAGE);
    },
  },

  trick: {
    name: "dive",
    title: "Dive trick",
    summary: "Push forward to loose rockets.",
    charges: true,
    flying(world, _memory, firing) {
      const { player, playStyle } = world;
      recharge(player, 1 / DIVE.recharge);
      if (!firing || !isCharged(player) || playStyle.vy > -DIVE.speed) return;
      for (const degrees of DIVE.rockets) {
        shoot(world, player, missile(degrees), DIVE.damage * strengthOf(world));
      }
      spendCharge(world);
    },
  },
};
