/** Each plane's trick. It is done by steering alone, and most must first fill `player.charge`. */
import { PLANE_RULES, type Trick } from "../content/planes.ts";
import { missile, WAVE_BARREL } from "../content/weapons.ts";
import type { EnemyKind } from "../enemies/kind.ts";
import { ticks } from "../field.ts";
import { distance } from "../math/geometry.ts";
import type { Mover, Player, Point, World } from "../world.ts";
import { isStill } from "./play-style.ts";
import { shoot, strengthOf } from "./weapons.ts";

/** Speeds are in px a tick. A rocket's `damage` is in seconds of the plane's own fire. */
const DIVE = { recharge: ticks(5), speed: 1.4, rockets: [-36, -12, 12, 36], damage: 0.15 };
const SKIM = { nearMisses: 24 };
const RAM = { recharge: ticks(2.5) };
/** `jerk` is a sudden change of speed: a flick of the thumb, or a turn from one key to its opposite. */
export const ROLL = { recharge: ticks(2.5), jerk: 3.6, ticks: ticks(0.55) };
const WAVE = { recharge: ticks(1.5) };
/** The length of each of the two ropes, in px. */
const TOW = { rope: 36 };

const isCharged = ({ charge }: Player): boolean => charge === 1;

function recharge(player: Player, share: number): void {
  // Rounding must not leave the charge a hair short of full.
  player.charge = player.charge + share > 0.9999 ? 1 : player.charge + share;
}

function spend(world: World): void {
  const { player } = world;
  player.charge = 0;
  world.events.push({ type: "trick", trick: PLANE_RULES[player.plane].trick.name, x: player.x, y: player.y });
}

const TRICKS: Record<Trick, (world: World, firing: boolean) => void> = {
  dive(world, firing) {
    const { player, playStyle } = world;
    recharge(player, 1 / DIVE.recharge);
    if (!firing || !isCharged(player) || playStyle.vy > -DIVE.speed) return;
    for (const degrees of DIVE.rockets)
      shoot(world, player, missile(degrees), DIVE.damage * strengthOf(world));
    spend(world);
  },

  skim(world) {
    const { player, events } = world;
    for (const { type } of events) if (type === "nearMiss") recharge(player, 1 / SKIM.nearMisses);
    if (!isCharged(player) || player.shield) return;
    player.shield = true;
    spend(world);
  },

  ram: ({ player }) => recharge(player, 1 / RAM.recharge),

  roll(world) {
    const { player, playStyle } = world;
    recharge(player, 1 / ROLL.recharge);
    if (!isCharged(player) || player.vx === 0 || Math.abs(player.vx - playStyle.vx) < ROLL.jerk) return;
    player.invulnerableTicks = Math.max(player.invulnerableTicks, ROLL.ticks);
    // Like a bomb, a roll that comes a moment late still saves the plane.
    player.deathbombTicks = 0;
    spend(world);
  },

  wave(world, firing) {
    const { player } = world;
    if (isStill(world)) recharge(player, 1 / WAVE.recharge);
    else if (firing && isCharged(player)) {
      shoot(world, player, WAVE_BARREL, strengthOf(world));
      spend(world);
    }
  },

  tow({ player }) {
    while (player.drones.length < 2) player.drones.push({ x: player.x, y: player.y + 1, vx: 0, vy: 0 });
    player.drones.reduce<Point>(drag, player);
  },
};

/** Pulls a drone after whatever it is tied to, once the rope is taut. */
function drag(anchor: Point, drone: Mover): Point {
  const share = 1 - TOW.rope / Math.max(TOW.rope, distance(anchor, drone));
  drone.vx = (anchor.x - drone.x) * share;
  drone.vy = (anchor.y - drone.y) * share;
  drone.x += drone.vx;
  drone.y += drone.vy;
  return drone;
}

/** Runs late in a tick, when its near misses are known. */
export function updateTrick(world: World, firing: boolean): void {
  if (world.player.respawnTicks === 0) TRICKS[PLANE_RULES[world.player.plane].trick.name](world, firing);
}

/** Spends the plane's ram on an enemy that it has flown into, if it can. True if it did. */
export function useRam(world: World, { role }: EnemyKind): boolean {
  const { player } = world;
  if (PLANE_RULES[player.plane].trick.name !== "ram" || !isCharged(player) || role !== "fodder") return false;
  spend(world);
  return true;
}
