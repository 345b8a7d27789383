import { totalsIn } from "../platform/career/totals.ts";
import type { Counts, Progress, RunMetadata } from "../platform/save.ts";
import type { RivalFile, World } from "../sim/internal.ts";
import { type Coach, createCoach } from "./coach.ts";
import { createRecording, type Recording } from "./recording.ts";

/** The player's run: its world, and what goes with it that the rules know nothing of. */
export interface Run extends RunMetadata {
  world: World;
  /** From the start or, for a run that was continued from the title, from there. */
  recording: Recording;
  /** The kinds of enemy that have appeared. */
  met: Set<string>;
  coach: Coach | undefined;
  /** The rival's file as this run last stored it. */
  filed?: RivalFile;
  /** How much of it the lifetime totals already hold. What a continued run did before was counted when it was kept. */
  logged: Counts;
  /** What the player had won at take-off, for the results to tell what is new. */
  before?: Progress;
  /** Its loop threw, so its world must not be stored again. */
  crashed?: boolean;
}

export const createRun = (
  world: World,
  { startedAt, speed, toBeat }: RunMetadata,
  coached: boolean,
): Run => ({
  world,
  startedAt,
  speed,
  toBeat,
  recording: createRecording(world),
  met: new Set(),
  logged: totalsIn(world),
  coach: coached || world.stage > 1 ? undefined : createCoach(),
});

/** Practice, the lab's scenes and stress tests are never suspended, so they cannot take the place of a run that matters. */
export const isKept = ({ mode, debug }: World): boolean =>
  mode !== "practice" && mode !== "scene" && !debug.immortal;
