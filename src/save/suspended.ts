/** The suspended run, and the way back into it. A save has room for one. */

import { scoreOf, withScore } from "../career/boards.ts";
import { canonicalJson } from "../replay/canonical-json.ts";
import { checksum } from "../replay/checksum.ts";
import type { PartialReplay } from "../replay/replay.ts";
import {
  checkpointOf,
  copyWorld,
  MODE_RULES,
  resumeFrom,
  STAGES,
  type World,
  waveCountAt,
} from "../sim/internal.ts";
import type { RunMetadata, Save, SuspendedRun } from "./save.ts";

/** Enough of a run to tell which it is and how far it has got. */
export type RunPosition = Pick<SuspendedRun, "checkpoint" | "startedAt">;

const runId = ({ checkpoint: { mode, level, seed }, startedAt }: RunPosition): string =>
  `${mode} ${level} ${seed} ${startedAt}`;

export const isSameRun = (a: RunPosition, b: RunPosition): boolean => runId(a) === runId(b);

/** Whether keeping one would lose something of the other: it is another run, or the same one at another point. */
export const areInConflict = (a: RunPosition, b: RunPosition): boolean =>
  !isSameRun(a, b) || canonicalJson(a.checkpoint) !== canonicalJson(b.checkpoint);

const isSameWave = (a: RunPosition, b: RunPosition): boolean =>
  isSameRun(a, b) && a.checkpoint.stage === b.checkpoint.stage && a.checkpoint.wave === b.checkpoint.wave;

export function suspendRun(
  world: World,
  { startedAt, speed, toBeat, ghost }: RunMetadata,
  rules: string,
  flown?: PartialReplay,
): SuspendedRun {
  const json = JSON.stringify(world);
  const exact = { world: json, rules, checksum: checksum(json), flown };
  return { checkpoint: checkpointOf(world), exact, crashes: 0, startedAt, speed, toBeat, ghost };
}

/** Keeps a run. Any other that was kept ends, and its score is entered. */
export function withRun(save: Save, run: SuspendedRun): Save {
  const { run: old, settings } = save;
  if (!old) return { ...save, run };
  if (!isSameRun(old, run))
    return { ...withScore(save, scoreOf(old.checkpoint, old, settings.initials)), run };
  return { ...save, run: isSameWave(old, run) ? { ...run, crashes: old.crashes } : run };
}

export const isExact = ({ exact }: SuspendedRun, rules: string): boolean =>
  exact?.rules === rules && exact.checksum === checksum(exact.world);

/** The exact world or, when that is unusable, the checkpoint's. */
export function resumeRun(run: SuspendedRun, rules: string): World {
  const { exact, checkpoint } = run;
  // `copyWorld` gives it the game's content, which the view needs before the first step.
  if (exact && isExact(run, rules)) return copyWorld(JSON.parse(exact.world));
  const stage = MODE_RULES[checkpoint.mode].composesWaves
    ? checkpoint.stage
    : Math.min(checkpoint.stage, STAGES.length);
  return resumeFrom({ ...checkpoint, stage });
}

/** A wave that starts again is out of step with a ghost, so that goes too. */
export const withoutWorld = (run: SuspendedRun | null): SuspendedRun | null =>
  run && { ...run, exact: null, ghost: undefined };

/** The exact world would only crash again, so the wave starts afresh. A wave that crashes twice is skipped. */
export function afterCrash(run: SuspendedRun): SuspendedRun {
  if (run.crashes === 0) return { ...run, exact: null, crashes: 1 };
  const { stage, wave } = run.checkpoint;
  const next = wave < waveCountAt(run.checkpoint) ? { wave: wave + 1 } : { stage: stage + 1, wave: 0 };
  return { ...run, exact: null, crashes: 0, checkpoint: { ...run.checkpoint, ...next } };
}
