import { isLastStage } from "./progress.ts";
import type { World } from "./world.ts";

/** The ways in which a run can fall short: the plane is shot down, the last boss gets away, or the player leaves. */
export const LOSSES = ["shotDown", "escaped", "left"] as const;
export type Loss = (typeof LOSSES)[number];

export type Outcome = "won" | Loss;

/** What a run comes to if it ends now. It is settled once the last boss is gone, before the stage's card has been shown. */
export function outcomeOf(world: World): Outcome {
  const { player, progress } = world;
  if (player.lives === 0) return player.hp === 0 ? "shotDown" : "escaped";
  if (progress.phase !== "tally" || !isLastStage(world)) return "left";
  return progress.bossDown ? "won" : "escaped";
}
