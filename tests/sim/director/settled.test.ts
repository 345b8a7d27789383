import { createWorld } from "softkey-squadron";
import { expect, test } from "vitest";
import { LEVEL_RULES } from "../../../src/sim/director/levels.ts";
import { levelOffer, settledThreat } from "../../../src/sim/director/settled.ts";
import { LEVELS } from "../../../src/sim/names.ts";

/** A run that was sampled at `threats`, and has been won or lost. */
function ended({ threats, won = false, continues = 0, ...options }) {
  const world = createWorld({ seed: 1, level: "normal", stage: won ? 5 : 1, ...options });
  world.director.history = threats.map((threat, index) => ({ tick: 300 * index, threat, cause: null }));
  world.continues = continues;
  if (won) Object.assign(world.progress, { phase: "tally", bossDown: true });
  else Object.assign(world.player, { lives: 0, hp: 0 });
  return world;
}

const steady = (threat, samples = 20) => Array(samples).fill(threat);

test("a player settles at the mean of a run's second half, if it lasted a minute", () => {
  expect(settledThreat(ended({ threats: [...steady(0.1), ...steady(0.3, 10), ...steady(0.5, 10)] }))).toBe(
    0.4,
  );
  expect(settledThreat(ended({ threats: steady(0.1, 6) }))).toBeUndefined();
});

test.each([
  ["a win well up the band", { won: true, threats: steady(0.5) }, "hard"],
  ["a win at its foot", { won: true, threats: steady(0.02) }, undefined],
  ["a win that took a continue", { won: true, threats: steady(0.5), continues: 1 }, undefined],
  ["a win on ace", { won: true, threats: steady(0.8), level: "ace" }, undefined],
  ["a win with adaptation off", { won: true, threats: steady(0.5), adaptive: false }, undefined],
  ["a mission won", { won: true, threats: steady(0.5), mode: "mission" }, undefined],
  ["an early loss at the band's foot", { threats: steady(0.02) }, "easy"],
  ["an early loss with room to fall", { threats: steady(0.3) }, undefined],
  ["a late loss", { threats: steady(0.02), stage: 5 }, undefined],
  ["an early loss on easy", { threats: steady(0), level: "easy" }, undefined],
])("%s (%#) earns its offer", (_, run, level) => {
  expect(levelOffer(ended(run))?.level).toBe(level);
});

test("each level's first run starts inside the band of the level below", () => {
  for (const [index, level] of LEVELS.slice(1).entries()) {
    expect(LEVEL_RULES[level].first).toBeLessThan(LEVEL_RULES[LEVELS[index]].high);
    expect(LEVEL_RULES[level].first).toBeGreaterThanOrEqual(LEVEL_RULES[level].low);
  }
});
