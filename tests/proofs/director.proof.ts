/** The director spares those who struggle and lets skill pay, in whole campaigns on normal. */
import { createWorld } from "softkey-squadron";
import { expect, test } from "vitest";
import { flyOut, hitsAMinute, run } from "../../scripts/balance/runs.ts";
import { outsider } from "./outsider.ts";

const SEEDS = [1, 2, 3, 4];
/** In ticks. A pilot that looks this seldom struggles at a fixed threat. */
const GLANCE = 12;

test("a struggling pilot that it was not tuned on takes at most two thirds of the hits", () => {
  const [fixed, adapted] = [false, true].map((adaptive) =>
    hitsAMinute(
      SEEDS.map((seed) => flyOut(createWorld({ seed, level: "normal", adaptive }), outsider(GLANCE))),
    ),
  );
  expect(fixed).toBeGreaterThan(2);
  expect(adapted).toBeLessThanOrEqual((2 / 3) * fixed);
});

test("taking hits on purpose scores less than flying honestly", () => {
  const [honest, sandbagged] = ["expert", "sandbagger"].map((pilot) => run({ pilot, level: "normal" }, 1));
  expect(sandbagged.meanThreat).toBeLessThan(honest.meanThreat);
  expect(sandbagged.score).toBeLessThan(honest.score);
});

test("at one threat, each pilot is hit less often than the one before", () => {
  const [novice, regular, expert] = ["novice", "regular", "expert"].map((pilot) =>
    hitsAMinute([run({ pilot, level: "normal", adaptive: false }, 1)]),
  );
  expect(regular).toBeLessThan(novice);
  expect(expert).toBeLessThan(regular);
});
