import { totalsIn } from "../career/totals.ts";
import { type Ghost, startGhost } from "../replay/ghost.ts";
import type { PartialReplay } from "../replay/replay.ts";
import { configOf } from "../replay/run-config.ts";
import type { Counts, PlayerProgress, RunMetadata } from "../save/save.ts";
import type { RivalFile, World } from "../sim/internal.ts";
import { type Coach, createCoach } from "./coach.ts";
import { createRecording, type Recording } from "./recording.ts";
import { recordingOf } from "./run-replay.ts";

/** The player's run: its world, and what goes with it that the rules know nothing of. */
export interface Run extends RunMetadata {
  world: World;
  /** From the start or, if what came before it was suspended is lost, from where it was continued. */
  recording: Recording;
  /** The ghost that it leaves. It has one, and a replay, only while its recording is whole and under an hour long. */
  trail: Ghost | undefined;
  /** The kinds of enemy that have appeared. */
  met: Set<string>;
  coach: Coach | undefined;
  /** The rival's file as this run last stored it. */
  filed?: RivalFile;
  /** How much of it the lifetime totals already hold. What a continued run did before was counted when it was kept. */
  logged: Counts;
  /** What the player had won at take-off, for the results to tell what is new. */
  before?: PlayerProgress;
  /** Its loop threw, so its world must not be stored again. */
  crashed?: boolean;
}

/** `flown` is what came before, for a run that is continued: null if that is lost. */
export function createRun(
  world: World,
  { startedAt, speed, toBeat, ghost }: RunMetadata,
  coached: boolean,
  flown?: PartialReplay | null,
): Run {
  const terms = configOf(world);
  const earlier = terms && flown?.ghost.ticks === world.tick ? recordingOf(terms, flown) : undefined;
  return {
    world,
    startedAt,
    speed,
    toBeat,
    ghost,
    recording: earlier ?? createRecording(world),
    trail: flown === undefined ? startGhost(world) : earlier && structuredClone(flown?.ghost),
    met: new Set(),
    logged: totalsIn(world),
    coach: coached || world.stage > 1 ? undefined : createCoach(),
  };
}

/** Practice, the lab's scenes and stress tests are never suspended, so they cannot take the place of a run that matters. */
export const isKept = ({ mode, debug }: World): boolean =>
  mode !== "practice" && mode !== "scene" && !debug.immortal;
