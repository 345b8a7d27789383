/** Where each enemy is about to fly: a copy of the world is stepped ahead, with the plane holding still. */
import { ticks } from "../../sim/field.ts";
import { step } from "../../sim/step.ts";
import type { Point, World } from "../../sim/world.ts";
import { HOLD } from "../hold.ts";

const AHEAD_TICKS = ticks(1.5);
/** Ticks between the points of a path. A forecast is made afresh as often, so its points stay put. */
const STRIDE = 6;

type Paths = Map<number, Point[]>;

function forecast(world: World): Paths {
  const future = structuredClone(world);
  const paths: Paths = new Map(world.enemies.map(({ id }) => [id, []]));
  for (let ahead = 0; ahead < AHEAD_TICKS && paths.size > 0; ahead++) {
    step(future, HOLD);
    if (future.tick % STRIDE === 0) for (const { id, x, y } of future.enemies) paths.get(id)?.push({ x, y });
  }
  return paths;
}

/** Gives the paths by the enemies' ids. It is cheap to call every frame. */
export function createForecaster(): (world: World) => Paths {
  let last: { world: World; stride: number; paths: Paths } | undefined;
  return (world) => {
    const stride = Math.floor(world.tick / STRIDE);
    if (last?.world !== world || last.stride !== stride) last = { world, stride, paths: forecast(world) };
    return last.paths;
  };
}
