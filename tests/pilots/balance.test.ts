/** A quick look at what `npm run balance` measures in full. */
import { expect, test } from "vitest";
import { meanWithin, shareWithin } from "../../scripts/balance/statistics.ts";
import { CAMPING_SPOTS, reversalsIn, run, stagesCleared } from "../../scripts/balance/trials.ts";

test("a camper does not clear stage 2 on normal, wherever it sits", () => {
  expect(CAMPING_SPOTS.filter((spot) => stagesCleared(spot, 1) >= 2)).toEqual([]);
});

test("taking hits on purpose scores less than flying honestly", () => {
  const [honest, sandbagged] = ["expert", "sandbagger"].map((pilot) =>
    run(pilot, { seed: 1, level: "normal" }),
  );
  expect(sandbagged.meanThreat).toBeLessThan(honest.meanThreat);
  expect(sandbagged.score).toBeLessThan(honest.score);
});

test("a reversal is a swing of 0.1 against the swing before it", () => {
  expect(reversalsIn([0.2, 0.4, 0.35, 0.6, 0.8])).toBe(0);
  expect(reversalsIn([0.2, 0.4, 0.25, 0.4])).toBe(2);
});

test("intervals agree with values worked out by formula", () => {
  expect(shareWithin([...Array(50).keys()].map((run) => run < 25))).toBe("50% (37–63)");
  expect(shareWithin(Array(50).fill(false))).toBe("0% (0–7)");
  expect(meanWithin([1, 2, 3, 4, 5], 2)).toBe("3.00 ± 1.39");
});
