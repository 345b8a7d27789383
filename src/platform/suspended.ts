/** A run put by, and the way back into it. */
import { STAGES } from "../sim/content/stages.ts";
import { isEndless } from "../sim/director/levels.ts";
import { createProgress } from "../sim/progress.ts";
import { type Checkpoint, checkpointOf, resumeFrom } from "../sim/run.ts";
import type { World } from "../sim/world.ts";
import { checksum } from "./checksum.ts";
import type { RunMarks, SuspendedRun } from "./save.ts";

type Identity = Pick<World, "mode" | "level" | "seed">;

export const isSameRun = (a: Identity, b: Identity): boolean =>
  a.mode === b.mode && a.level === b.level && a.seed === b.seed;

const isSameWave = (a: Checkpoint, b: Checkpoint): boolean =>
  isSameRun(a, b) && a.stage === b.stage && a.wave === b.wave;

export function suspendRun(
  world: World,
  { speed, toBeat }: RunMarks,
  rules: string,
  before: SuspendedRun | null,
): SuspendedRun {
  const json = JSON.stringify(world);
  const checkpoint = checkpointOf(world);
  const crashes = before && isSameWave(before.checkpoint, checkpoint) ? before.crashes : 0;
  return { checkpoint, exact: { world: json, rules, checksum: checksum(json) }, crashes, speed, toBeat };
}

export function resumeRun({ exact, checkpoint }: SuspendedRun, rules: string): World {
  if (exact?.rules === rules && exact.checksum === checksum(exact.world)) return JSON.parse(exact.world);
  const stage = isEndless(checkpoint) ? checkpoint.stage : Math.min(checkpoint.stage, STAGES.length);
  return resumeFrom({ ...checkpoint, stage });
}

export const withoutWorld = (run: SuspendedRun | null): SuspendedRun | null => run && { ...run, exact: null };

/** The exact world would only crash again, so the wave starts afresh. A wave that crashes twice is skipped. */
export function afterCrash(run: SuspendedRun): SuspendedRun {
  if (run.crashes === 0) return { ...run, exact: null, crashes: 1 };
  const { stage, wave } = run.checkpoint;
  const next =
    wave < createProgress(run.checkpoint).waves ? { wave: wave + 1 } : { stage: stage + 1, wave: 0 };
  return { ...run, exact: null, crashes: 0, checkpoint: { ...run.checkpoint, ...next } };
}
