/** Stars: what kills spill. They burn out high up the screen, so the player must go and get them. */
import { HEIGHT, PLAYER_BOUNDS, ticks, WIDTH } from "../field.ts";
import { length } from "../math/geometry.ts";
import { clamp, lerp } from "../math/scalar.ts";
import { cos, sin } from "../math/trig.ts";
import type { Pickup, Player, Point, Star, World } from "../world.ts";
import { award, sustainChain } from "./score.ts";

export const STAR_TICKS = ticks(5.5);
/** In px a tick. */
export const STAR_FALL = 0.5;
/** No more stars are spilt while this many things wait to be collected. */
const MOST_PICKUPS = 160;
const POINTS_A_STAR = 150;
const MOST_A_KILL = 16;
/** A spill fans out at this speed, in px a tick, and keeps this share of it from tick to tick. */
const SPILL = { speed: 0.8, drag: 0.94 };
/** Successive turns by this angle spread any number of stars evenly. */
const GOLDEN_ANGLE = 2.399963;
const SIDE_MARGIN = 8;
/** Stars keep below the HUD. */
const TOP = 30;

/** How far the magnet reaches, in px, with the plane at the foot of the screen and at the top. */
const REACH = { foot: 34, top: 210 };
/** A star that the magnet holds gains this speed a tick, up to one that no plane outruns. */
const PULL = { gain: 0.45, top: 10 };
const GRAB_DISTANCE = 10;

/** A star's value starts at `first` and rises by `step` for each few caught in a row. */
const VALUE = { first: 20, step: 10, stars: 4, top: 600 };
export const TOP_STREAK = ((VALUE.top - VALUE.first) / VALUE.step) * VALUE.stars;

export const isStar = (pickup: Pickup | Star): pickup is Star => pickup.supply === "star";
export const isSupply = (pickup: Pickup | Star): pickup is Pickup => pickup.supply !== "star";

/** What the next star is worth, before the threat scales it. */
export const starValue = ({ starStreak, player }: World): number =>
  player.specs.starWorth *
  Math.min(VALUE.top, VALUE.first + VALUE.step * Math.floor(starStreak / VALUE.stars));

/** The higher the plane flies, the further its magnet reaches. */
export const magnetReach = (player: Player, y = player.y): number =>
  player.specs.magnet *
  lerp(REACH.foot, REACH.top, (PLAYER_BOUNDS.bottom - y) / (PLAYER_BOUNDS.bottom - PLAYER_BOUNDS.top));

/** How many stars an enemy that is worth so many points spills. */
export const starsFor = (points: number): number => clamp(Math.round(points / POINTS_A_STAR), 1, MOST_A_KILL);

export function spillStars({ pickups, tick }: World, count: number, from: Point): void {
  const [x, y] = [clamp(from.x, SIDE_MARGIN, WIDTH - SIDE_MARGIN), Math.max(TOP, from.y)];
  for (let index = 0; index < count && pickups.length < MOST_PICKUPS; index++) {
    const angle = ((tick % 60) + index) * GOLDEN_ANGLE;
    const speed = SPILL.speed * Math.sqrt(index + 0.5);
    const [vx, vy] = [cos(angle) * speed, sin(angle) * speed];
    pickups.push({ supply: "star", x, y, vx, vy, left: STAR_TICKS, pull: 0 });
  }
}

/** Moves a star, and tells whether it is still there to be had. */
export function updateStar(world: World, star: Star): boolean {
  const { player, progress } = world;
  const away = length(player.x - star.x, player.y - star.y);
  const drawsAll =
    player.blast > 0 || world.offers.length > 0 || progress.phase === "warning" || progress.phase === "tally";
  const held = player.respawnTicks === 0 && (star.pull > 0 || drawsAll || away <= magnetReach(player));
  if (!held) return fall(world, star);
  star.pull = Math.min(PULL.top, star.pull + PULL.gain);
  if (away <= GRAB_DISTANCE + star.pull) {
    collect(world);
    return false;
  }
  star.vx = ((player.x - star.x) / away) * star.pull;
  star.vy = ((player.y - star.y) / away) * star.pull;
  star.x += star.vx;
  star.y += star.vy;
  return true;
}

function fall(world: World, star: Star): boolean {
  star.vx = clamp(star.vx * SPILL.drag, SIDE_MARGIN - star.x, WIDTH - SIDE_MARGIN - star.x);
  star.vy = Math.max(lerp(STAR_FALL, star.vy, SPILL.drag), TOP - star.y);
  star.x += star.vx;
  star.y += star.vy;
  star.pull = 0;
  if (--star.left > 0 && star.y < HEIGHT + SIDE_MARGIN) return true;
  miss(world, star);
  return false;
}

function collect(world: World): void {
  const { x, y } = world.player;
  world.events.push({ type: "star", points: award(world, starValue(world)), x, y });
  world.starStreak++;
  if (world.race) world.race.stars++;
  sustainChain(world);
}

function miss(world: World, { x, y }: Star): void {
  const before = starValue(world);
  world.starStreak = Math.floor(Math.min(world.starStreak, TOP_STREAK) / 2);
  if (starValue(world) < before) world.events.push({ type: "starMissed", x, y });
}
