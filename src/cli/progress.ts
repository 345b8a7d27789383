import { perTick, type World } from "../sim/internal.ts";

/** A terminal's line is rewritten in place. A log gains a line each time, so it is told less often. */
const INTERVAL_MS = { terminal: 250, log: 2000 };
const WIPE = "\r\x1b[K";

interface Progress {
  show(run: number, world: World): void;
  clear(): void;
}

/** Says nothing at all about a job that is over quickly. */
export function createStageState(
  output: { isTTY?: boolean; write(text: string): unknown },
  runs: number,
  now = Date.now,
): Progress {
  const interval = output.isTTY ? INTERVAL_MS.terminal : INTERVAL_MS.log;
  let due = now() + interval;
  return {
    show(run, { scene, stage, tick }): void {
      if (now() < due) return;
      due = now() + interval;
      const line = `Run ${run + 1} of ${runs}: ${scene ? "" : `stage ${stage}, `}${Math.floor(perTick(tick))} s flown`;
      output.write(output.isTTY ? WIPE + line : `${line}\n`);
    },
    clear(): void {
      if (output.isTTY) output.write(WIPE);
    },
  };
}
