import { AsyncLocalStorage } from "node:async_hooks";
import { aroundEach, type RunnerTestCase, TestRunner } from "vitest";

/** Vitest knows only which test began last, which is the wrong one when several run at once. */
const running = new AsyncLocalStorage<RunnerTestCase>();

// A hook can be added only while a file's tests are being gathered.
if (process.env.VITEST_WORKER_ID && !TestRunner.getCurrentTest()) {
  aroundEach((runTest, { task }) => running.run(task, runTest));
}

/** The test whose code is running, if that is known. */
export function currentTest(): RunnerTestCase | undefined {
  const latest = TestRunner.getCurrentTest<RunnerTestCase | undefined>();
  return running.getStore() ?? (latest?.concurrent ? undefined : latest);
}
