/** A terminal's line is rewritten in place. A log gains a line each time, so it is told less often. */
const INTERVAL_MS = { terminal: 250, log: 2000 };
const WIPE = "\r\x1b[K";

export interface Progress {
  /** `line` is called only when one is due. */
  show(line: () => string): void;
  clear(): void;
}

/** Says nothing at all about a job that is over quickly. */
export function createProgress(
  output: { isTTY?: boolean; write(text: string): unknown },
  now = Date.now,
): Progress {
  const interval = output.isTTY ? INTERVAL_MS.terminal : INTERVAL_MS.log;
  let due = now() + interval;
  return {
    show(line): void {
      if (now() < due) return;
      due = now() + interval;
      output.write(output.isTTY ? WIPE + line() : `${line()}\n`);
    },
    clear(): void {
      if (output.isTTY) output.write(WIPE);
    },
  };
}
