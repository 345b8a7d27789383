import { expect, test, vi } from "vitest";
import { checkFields } from "../../src/sim/validation.ts";

test("sound fields pass with no schema, since `say`, `spawn` and `awardFeat` check theirs in mid-fight", () => {
  const buildEntries = vi.spyOn(Object, "fromEntries");
  checkFields("say", { text: "Hello.", once: "hello" }, ["text"], ["speaker", "once"]);
  const built = buildEntries.mock.calls.length;
  buildEntries.mockRestore();
  expect(built).toBe(0);
});
