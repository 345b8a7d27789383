import { kindIn } from "../game-content.ts";
import { awardChained, awardKill } from "../player/score.ts";
import { spillStars, starsFor } from "../player/stars.ts";
import type { Enemy, World } from "../world.ts";
import { attackingBoss, spendPointAllowance } from "./attack.ts";

/** Scores a kill and spills its stars. A boss's escorts never run out, so they spill none and add nothing to the chain. */
export function payForKill(world: World, self: Enemy): number {
  const { points, role } = kindIn(world, self.kind);
  const spills = self.tallied || role === "part";
  if (!spills && attackingBoss(world)) return awardChained(world, spendPointAllowance(world, points));
  if (spills) spillStars(world, starsFor(points), self);
  return awardKill(world, points);
}
