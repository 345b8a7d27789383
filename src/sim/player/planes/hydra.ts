import { barrel } from "../../content/weapons.ts";
import { ticks } from "../../field.ts";
import { distance } from "../../math/geometry.ts";
import { retain } from "../../math/lists.ts";
import type { Mover, Point } from "../../world.ts";
import { burn } from "../bomb.ts";
import type { PlaneDefinition } from "./plane.ts";

/** `damage` is for each pulse. */
const DOME = { reach: 48, damage: 2 };
const DRONES = 2;
/** The length of each rope, in px. */
const ROPE = 36;
/** Its damage is in seconds of the plane's own fire. */
const DRONE_GUN = barrel("wingman", 0.03);

/** Pulls a drone after whatever it is tied to, once the rope is taut. */
function drag(anchor: Point, drone: Mover): Point {
  const share = 1 - ROPE / Math.max(ROPE, distance(anchor, drone));
  drone.vx = (anchor.x - drone.x) * share;
  drone.vy = (anchor.y - drone.y) * share;
  drone.x += drone.vx;
  drone.y += drone.vy;
  return drone;
}

export const hydra: PlaneDefinition<{ drones: Mover[] }> = {
  // Translators: One of the player's planes, named after the monster with many heads.
  title: "Hydra",
  summary: "Fights in three places at once.",
  hp: 3,
  bombs: 2,
  weapon: "homing",
  firepower: 0.74,

  bomb: {
    name: "dome",
    title: "Dome bomb",
    summary: "Leaves a shelter that stops bullets.",
    ticks: ticks(6),
    reach: DOME.reach,
    update({ bullets, player }) {
      retain(bullets, (bullet) => distance(bullet, player.bomb) > DOME.reach);
    },
    pulse(world) {
      for (const enemy of world.enemies) burn(world, enemy, world.player.bomb, DOME);
    },
  },

  trick: {
    name: "tow",
    title: "Tow trick",
    summary: "Drags two gun drones. Swing them wide.",
    charges: false,
    fitted: () => ({ drones: [] }),
    lifeEnds(_world, memory) {
      memory.drones = [];
    },
    guns(_world, { drones }, { fire, strength, size }) {
      for (const drone of drones) fire(drone, DRONE_GUN, strength, size);
    },
    flying({ player }, { drones }) {
      while (drones.length < DRONES) drones.push({ x: player.x, y: player.y + 1, vx: 0, vy: 0 });
      drones.reduce<Point>(drag, player);
    },
    marks: (_world, { drones }) => [{ type: "drones", drones }],
  },
};
