import { expect, test } from "vitest";
import { createProgress } from "../../src/cli/progress.ts";

function written(isTTY, moments) {
  let [now, output] = [0, ""];
  const progress = createProgress({ isTTY, write: (text) => (output += text) }, () => now);
  for (now of moments) progress.show(() => "Run 2 of 3: stage 2, 10 s flown");
  progress.clear();
  return output;
}

test("a log hears nothing of a quick job, and of a long one a line every few seconds", () => {
  expect(written(false, [10, 1000])).toBe("");
  expect(written(false, [2500, 2600, 5000])).toBe("Run 2 of 3: stage 2, 10 s flown\n".repeat(2));
});

test("a terminal's line is wiped at the end", () => {
  expect(written(true, [500])).toBe("\r\x1b[KRun 2 of 3: stage 2, 10 s flown\r\x1b[K");
});
