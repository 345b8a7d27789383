/** The runs that can be continued. A save has room for one long run, and beside it one mission or challenge. */
import { canonicalJson } from "../replay/canonical-json.ts";
import { checksum, MODE_RULES, waveCountAt } from "../sim/internal.ts";
import type { Save, SuspendedRun } from "./save.ts";

/** Enough of a run to tell which it is and how far it has got. */
export type RunPosition = Pick<SuspendedRun, "checkpoint" | "startedAt">;

export const runId = ({ checkpoint: { mode, level, seed }, startedAt }: RunPosition): string =>
  `${startedAt.toString(36)}-${checksum(`${mode} ${level} ${seed}`)}`;

export const isSameRun = (a: RunPosition, b: RunPosition): boolean => runId(a) === runId(b);

export const isSamePoint = (a: RunPosition, b: RunPosition): boolean =>
  isSameRun(a, b) &&
  (a.checkpoint === b.checkpoint || canonicalJson(a.checkpoint) === canonicalJson(b.checkpoint));

export const isSameWave = (a: RunPosition, b: RunPosition): boolean =>
  isSameRun(a, b) && a.checkpoint.stage === b.checkpoint.stage && a.checkpoint.wave === b.checkpoint.wave;

/** Whether a run began after another or, if they are the same run, has got further. */
export function isLater(a: RunPosition, b: RunPosition): boolean {
  const [one, other] = [a.checkpoint, b.checkpoint];
  const leads = [
    a.startedAt - b.startedAt,
    one.continues - other.continues,
    one.stage - other.stage,
    one.wave - other.wave,
    one.score - other.score,
  ];
  return (leads.find((lead) => lead !== 0) ?? 0) > 0;
}

type Battle = Pick<SuspendedRun, "toBeat"> & { checkpoint: Pick<SuspendedRun["checkpoint"], "mode"> };

const isSideRun = ({ checkpoint, toBeat }: Battle): boolean =>
  MODE_RULES[checkpoint.mode].kept === "side" || toBeat !== null;

/** The suspended run that is in the place where such a run would be kept. */
export const runInPlaceOf = ({ runs }: Pick<Save, "runs">, battle: Battle): SuspendedRun | undefined =>
  runs.find((run) => isSideRun(run) === isSideRun(battle));

/** Its inputs, if it has them, can make its world again. */
export const withoutWorld = (run: SuspendedRun): SuspendedRun => ({ ...run, exact: null });

/** Its wave then starts again, which is out of step with any ghost. */
export const checkpointOnly = (run: SuspendedRun): SuspendedRun => ({
  ...run,
  exact: null,
  replay: null,
  ghost: undefined,
});

/** The same world would only crash again, so the wave starts afresh. A wave that crashes twice is skipped. */
export function afterCrash(run: SuspendedRun): SuspendedRun {
  if (run.crashes === 0) return { ...checkpointOnly(run), crashes: 1 };
  const { stage, wave } = run.checkpoint;
  const next = wave < waveCountAt(run.checkpoint) ? { wave: wave + 1 } : { stage: stage + 1, wave: 0 };
  return { ...checkpointOnly(run), crashes: 0, checkpoint: { ...run.checkpoint, ...next } };
}
