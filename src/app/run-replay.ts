/** A run as a replay or a challenge. */
import type { Challenge } from "../replay/challenge.ts";
import type { Replay } from "../replay/replay.ts";
import { configOf } from "../replay/run-config.ts";
import { RULES_VERSION, withoutRival } from "../sim/internal.ts";
import type { Run } from "./run.ts";

export function replayOf(run: Run): Replay | undefined {
  const { world, trail, recording, speed, startedAt } = run;
  const terms = configOf(world);
  if (!terms || !trail) return run.finishedReplay;
  return {
    terms,
    rules: RULES_VERSION,
    speed,
    at: startedAt,
    rival: recording.start.rival,
    burns: [...recording.burns],
    lasting: withoutRival(recording.start.lasting),
    // A continue changes the score between two ticks.
    ghost: { ...trail, score: world.score, scores: [...trail.scores] },
    inputs: recording.text(),
    left: world.status === "playing",
  };
}

export function challengeFrom({ world, speed, trail }: Run): Challenge | undefined {
  const terms = configOf(world);
  return terms && { ...terms, score: world.score, speed, rules: RULES_VERSION, ghost: trail };
}
