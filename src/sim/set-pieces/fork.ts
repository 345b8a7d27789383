/** A stage's fork as it is flown: two signs stand for a few seconds, and the plane takes the side that it is on. */
import { noteSide, sideNoted } from "../director/lineup.ts";
import { ticks, WIDTH } from "../field.ts";
import { kindIn, stageIn } from "../game-content.ts";
import { createRng, pick } from "../math/random.ts";
import { dropPickup } from "../player/pickups.ts";
import type { Point, World } from "../world.ts";
import { routeOf, SIDES, type Side } from "./routes.ts";

/** How long the player has to choose. */
export const FORK_TICKS = ticks(4);
/** Within this many px of the middle, the plane leaves the choice as it is. */
const VERGE = 10;

/** Where each sign shows what its branch gives, and so where that falls from. */
export const FORK_GIFTS: Record<Side, Point> = {
  left: { x: WIDTH / 4, y: 176 },
  right: { x: (3 * WIDTH) / 4, y: 176 },
};

/** The side that this stage is flown by. Until the player has chosen, it is the seed's. */
export const sideTaken = (world: World): Side =>
  sideNoted(world) ?? pick(createRng(world.seed, world.stage, FORK_TICKS), SIDES);

export const isForkOpen = ({ progress: { fork }, tick }: World): boolean =>
  fork !== null && tick <= fork.openedAt + FORK_TICKS;

const isAtFork = (world: World): boolean =>
  routeOf(stageIn(world), world.seed).findIndex((step) => typeof step !== "number") === world.progress.wave;

/** Whether the next wave is the first of a branch that has still to be chosen. */
export const isForkDue = (world: World): boolean => !world.progress.fork && isAtFork(world);

/** The signs wait for a clear field, so that they hide no enemy and no fight decides the way. */
export function openFork(world: World): void {
  if (world.enemies.some(({ kind }) => kindIn(world, kind).role !== "scenery")) return;
  world.progress.fork = { openedAt: world.tick, side: sideTaken(world) };
  world.events.push({ type: "fork" });
}

/** For a run that is resumed at a branch's first wave, and so has chosen already. */
export function passFork(world: World): void {
  if (world.progress.wave > 0 && isAtFork(world))
    world.progress.fork = { openedAt: -2 * FORK_TICKS, side: sideTaken(world) };
}

/** One tick of an open fork. True when its time is up. A fixed lineup leaves no choice. */
export function updateFork(world: World): boolean {
  const { progress, player, lineup, tick } = world;
  const { fork } = progress;
  const { signposts } = stageIn(world);
  if (!fork || !signposts) return true;
  const offCentre = player.x - WIDTH / 2;
  if (!lineup.fixed && Math.abs(offCentre) > VERGE) fork.side = offCentre < 0 ? "left" : "right";
  if (tick < fork.openedAt + FORK_TICKS) return false;
  noteSide(world, fork.side);
  dropPickup(world, signposts[fork.side].gives, FORK_GIFTS[fork.side]);
  world.events.push({ type: "branchTaken", side: fork.side });
  return true;
}
