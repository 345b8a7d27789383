/** Runs round each file of the tests that share a worker. One that leaves a browser behind would break whichever came next. */
import { afterAll, expect } from "vitest";

afterAll(() => {
  const left = ["window", "document", "location"].filter((name) => name in globalThis);
  expect(left, "A test that stubs globals belongs in STUBBING, in vitest.config.ts").toEqual([]);
});
