import { createWorld } from "softkey-squadron";
import { expect, test } from "vitest";
import { budgetOf, composeWave } from "../../../src/sim/director/compose.ts";
import { builtInKind } from "../../../src/sim/internal.ts";
import { createRng } from "../../../src/sim/math/random.ts";
import { checkWave } from "../../../src/sim/waves/schema.ts";

const daily = (stage, threat) =>
  createWorld({ seed: 1, level: "normal", mode: "daily", twist: null, stage, threat });

test("the budget grows with the threat and with each stage", () => {
  expect(budgetOf(daily(1, 0.8))).toBeGreaterThan(budgetOf(daily(1, 0.2)));
  expect(budgetOf(daily(7, 0.2))).toBeGreaterThan(budgetOf(daily(6, 0.2)));
});

test.each([1, 2, 3, 4, 5, 12])(
  "a wave for stage %i is valid, and stops buying once its budget is spent",
  (stage) => {
    const world = daily(stage, 0.5);
    world.progress.wave = 1;
    for (let seed = 0; seed < 20; seed++) {
      const { squadrons } = checkWave(composeWave(world, createRng(seed)));
      const costs = squadrons.map(({ enemy, count = 1 }) => builtInKind(enemy).points * count);
      const spent = costs.reduce((total, cost) => total + cost);
      expect(spent).toBeGreaterThanOrEqual(budgetOf(world));
      expect(spent - costs.at(-1)).toBeLessThan(budgetOf(world));
    }
  },
);
