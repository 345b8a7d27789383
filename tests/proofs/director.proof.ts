/** The director spares those who struggle and lets skill pay, in whole campaigns on normal. */
import { createWorld } from "softkey-squadron";
import { audit } from "softkey-squadron/testing";
import { expect, test } from "vitest";
import { fight } from "../../scripts/balance/fight.ts";
import { flyOut, hitsAMinute, run } from "../../scripts/balance/runs.ts";
import { outsider } from "./outsider.ts";

/** The share of hits varies by a tenth between sets of four seeds. */
const SEEDS = Array.from({ length: 16 }, (_, index) => index + 1);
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

test("a player who is spared is still under fire, and meets a climax", () => {
  const [underFire, climax] = fight.report(SEEDS.slice(0, 4).map(fight.measure)).aims;
  expect([underFire, climax]).toMatchObject([{ met: true }, { met: true }]);
});

test.each([
  ["kestrel", 40, 20],
  ["bison", 15, 70],
  ["swift", 70, 8],
])("a blind sweep in the %s does not clear stage 3, with every continue", (plane, speed, margin) => {
  const routines = [{ points: [margin, 240 - margin].map((x) => ({ x, y: 380 })), speed, bombs: "timer" }];
  const { exploits, nearest } = audit("campaign", {
    plane,
    toStage: 3,
    checks: ["exploits"],
    effort: 0,
    routines,
  });
  expect(exploits).toEqual([]);
  expect(nearest).toMatchObject([{ wins: 0 }]);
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
