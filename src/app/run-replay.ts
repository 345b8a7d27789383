/** A run as a replay or a challenge, and a replay as something to watch. */

import { RULES } from "../platform/release.ts";
import type { Challenge } from "../replay/challenge.ts";
import { readInputs } from "../replay/inputs.ts";
import { type Flown, type Replay, startOf } from "../replay/replay.ts";
import { type Terms, termsOf } from "../replay/run-config.ts";
import { createRecording, type Recording } from "./recording.ts";
import type { Run } from "./run.ts";

export const flownOf = ({ trail, recording }: Run): Flown | undefined =>
  trail && {
    rival: recording.start.rival,
    ghost: { ...trail, scores: [...trail.scores] },
    inputs: recording.text(),
  };

export function replayOf(run: Run): Replay | undefined {
  const terms = termsOf(run.world);
  const flown = terms && flownOf(run);
  return terms && flown && { terms, rules: RULES, speed: run.speed, at: run.startedAt, ...flown };
}

export function challengeFrom({ world, speed, trail }: Run): Challenge | undefined {
  const terms = termsOf(world);
  return terms && { ...terms, score: world.score, speed, rules: RULES, ghost: trail };
}

/** Gives nothing if the inputs are damaged. */
export function recordingOf(terms: Terms, { rival, ghost, inputs }: Flown): Recording | undefined {
  const read = readInputs(inputs, ghost.ticks);
  return read && createRecording(startOf({ terms, rival }), read);
}
