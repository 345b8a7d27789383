const STEP_MS = 250;

/**
 * The promise's result, or undefined if it has none after `ms`. A browser's services can fail by never answering.
 * The time is counted in steps, so a stretch in which the page was busy or frozen, and could hear no answer, is only one.
 */
export function within<Result>(ms: number, promise: Promise<Result>): Promise<Result | undefined> {
  return new Promise((resolve, reject) => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    function wait(leftMs: number): void {
      if (leftMs > 0) timer = setTimeout(() => wait(leftMs - STEP_MS), STEP_MS);
      else resolve(undefined);
    }
    wait(ms);
    promise.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
