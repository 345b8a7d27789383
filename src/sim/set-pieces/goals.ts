import { supplyFor } from "../director/supplies.ts";
import { dropPickup } from "../player/pickups.ts";
import { payFeat } from "../player/score.ts";
import type { Arrival, Enemy, World } from "../world.ts";
import type { Goal } from "./place.ts";

/** `arrivals` are those of the goal's own wave. */
export function openGoal({ progress }: World, goal: Goal, arrivals: Arrival[]): void {
  const squads = arrivals.filter(({ kind }) => goal.destroy.includes(kind)).map(({ squad }) => squad);
  progress.goals.push({ ...goal, squads, left: squads.length });
}

/** Counts an enemy that was destroyed. A goal whose enemy gets away is simply never met. */
export function countTowardsGoals(world: World, self: Enemy): void {
  for (const goal of world.progress.goals) {
    if (!goal.squads.includes(self.squad) || !goal.destroy.includes(self.kind) || --goal.left > 0) continue;
    const { feat: name, title, points, cargo } = goal;
    payFeat(world, { name, title, points }, self);
    if (cargo) dropPickup(world, supplyFor(world, cargo), self);
  }
}
