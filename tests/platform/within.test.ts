import { expect, onTestFinished, test, vi } from "vitest";
import { within } from "../../src/platform/within.ts";

test("an answer that waited while the page was frozen is still taken", async () => {
  const timers = [];
  vi.stubGlobal("setTimeout", (callback) => timers.push(callback));
  onTestFinished(() => vi.unstubAllGlobals());
  const answers = [];
  const result = within(6000, new Promise((resolve) => answers.push(resolve)));
  // As the page thaws, every timer is overdue.
  for (const timer of timers.splice(0)) timer();
  answers[0]("rows");
  expect(await result).toBe("rows");
});
