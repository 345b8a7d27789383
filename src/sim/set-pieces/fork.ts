/** A stage's fork as it is flown: two signs stand for a few seconds, and the plane takes the side that it is on. */
import { sideNoted } from "../director/lineup.ts";
import { ticks, WIDTH } from "../field.ts";
import { kindIn, stageIn } from "../game-content.ts";
import { createRng, pick } from "../math/random.ts";
import { dropPickup } from "../player/pickups.ts";
import type { OpenFork, Point, World } from "../world.ts";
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

type Choice = Omit<OpenFork, "openedAt">;

/** The stage's fork, if the next wave is the first of a branch that has still to be chosen. A fixed lineup leaves no choice. */
export function forkDue(world: World): Choice | undefined {
  const { signposts } = stageIn(world);
  if (world.progress.fork || !signposts || !isAtFork(world)) return undefined;
  return { signposts, side: sideTaken(world), fixed: world.lineup.fixed };
}

/** The signs wait for a clear field, so that they hide no enemy and no fight decides the way. */
export function openFork(world: World, choice: Choice): void {
  if (world.enemies.some(({ kind }) => kindIn(world, kind).role !== "scenery")) return;
  world.progress.fork = { ...choice, openedAt: world.tick };
  world.events.push({ type: "fork" });
}

/** For a run that is resumed at a branch's first wave, and so has chosen already. */
export function passFork(world: World): void {
  const choice = world.progress.wave > 0 && forkDue(world);
  if (choice) world.progress.fork = { ...choice, openedAt: -2 * FORK_TICKS };
}

/** One tick of an open fork. Gives the side that is taken, once its time is up. */
export function updateFork(world: World): Side | null {
  const { progress, player, tick } = world;
  const fork = progress.fork as OpenFork;
  const offCentre = player.x - WIDTH / 2;
  if (!fork.fixed && Math.abs(offCentre) > VERGE) fork.side = offCentre < 0 ? "left" : "right";
  if (tick < fork.openedAt + FORK_TICKS) return null;
  dropPickup(world, fork.signposts[fork.side].gives, FORK_GIFTS[fork.side]);
  world.events.push({ type: "branchTaken", side: fork.side });
  return fork.side;
}
