/** A run as a replay or a challenge, and a replay as something to watch. */

import { RULES } from "../platform/release.ts";
import type { Challenge } from "../replay/challenge.ts";
import { readInputs } from "../replay/inputs.ts";
import { type PartialReplay, type Replay, startOf } from "../replay/replay.ts";
import { configOf, type RunConfig } from "../replay/run-config.ts";
import { createRecording, type Recording } from "./recording.ts";
import type { Run } from "./run.ts";

export const flownOf = ({ trail, recording }: Run): PartialReplay | undefined =>
  trail && {
    rival: recording.start.rival,
    ghost: { ...trail, scores: [...trail.scores] },
    inputs: recording.text(),
  };

export function replayOf(run: Run): Replay | undefined {
  const terms = configOf(run.world);
  const flown = terms && flownOf(run);
  return terms && flown && { terms, rules: RULES, speed: run.speed, at: run.startedAt, ...flown };
}

export function challengeFrom({ world, speed, trail }: Run): Challenge | undefined {
  const terms = configOf(world);
  return terms && { ...terms, score: world.score, speed, rules: RULES, ghost: trail };
}

/** Gives nothing if the inputs are damaged. */
export function recordingOf(
  terms: RunConfig,
  { rival, ghost, inputs }: PartialReplay,
): Recording | undefined {
  const read = readInputs(inputs, ghost.ticks);
  return read && createRecording(startOf({ terms, rival }), read);
}
