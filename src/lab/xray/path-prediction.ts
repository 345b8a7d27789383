/** Predicts each enemy's path by stepping a copy of the world with an idle player. */

import { STILL } from "../../pilots/pilot.ts";
import { contentOf, copyWorld, type Point, step, ticks, type World } from "../../sim/internal.ts";
import { attachContent } from "../../sim/tooling.ts";

const AHEAD_TICKS = ticks(1.5);
/** Ticks between the points of a path. Paths are recomputed at the same interval, so the points do not move. */
const STRIDE = 6;

type Paths = Map<number, Point[]>;

function predictPaths(world: World): Paths {
  // Thousands of enemies may be still to come, and only the next few can matter.
  const arrivals = world.progress.arrivals.filter(({ tick }) => tick <= world.tick + AHEAD_TICKS);
  const present = { ...world, progress: { ...world.progress, arrivals } };
  const future = copyWorld(attachContent(present, contentOf(world)));
  const paths: Paths = new Map(world.enemies.map(({ id }) => [id, []]));
  for (let ahead = 0; ahead < AHEAD_TICKS && paths.size > 0; ahead++) {
    step(future, STILL);
    if (future.tick % STRIDE === 0) for (const { id, x, y } of future.enemies) paths.get(id)?.push({ x, y });
  }
  return paths;
}

/** Returns a function that gives the paths by enemy id. It caches them, so it is cheap to call every frame. */
export function createPathPredictor(): (world: World) => Paths {
  let last: { world: World; stride: number; paths: Paths } | undefined;
  return (world) => {
    const stride = Math.floor(world.tick / STRIDE);
    if (last?.world !== world || last.stride !== stride) last = { world, stride, paths: predictPaths(world) };
    return last.paths;
  };
}
