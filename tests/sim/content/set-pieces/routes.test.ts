/** What a player meets in stages 3 to 5, whichever way they and the seed choose. */
import { describe, expect, test } from "vitest";
import { STAGES } from "../../../../src/sim/content/index.ts";
import { SIDES, wavesAlong } from "../../../../src/sim/set-pieces/routes.ts";

const PREMISES = [
  { stage: 3, fodder: "firefly", lesson: "first-hunter", mind: "hunter" },
  { stage: 4, fodder: "skua", lesson: "fair-weather", mind: "medic" },
  { stage: 5, fodder: "shard", lesson: "first-squad", mind: "leader" },
];

const has = (kind) => (wave) => wave.squadrons.some(({ enemy }) => enemy === kind);

describe.each(PREMISES)("every route through stage $stage", ({ stage, fodder, lesson, mind }) => {
  const { routes, midboss } = STAGES[stage - 1];
  const flown = routes.flatMap((route) => SIDES.map((side) => wavesAlong(STAGES[stage - 1], route, side)));
  const least = (isWanted) => Math.min(...flown.map((route) => route.filter(isWanted).length));

  test("has three set pieces, a rescue, a secret and its mid-boss", () => {
    expect(least(({ place }) => place?.title && place.landmark)).toBeGreaterThanOrEqual(3);
    expect(least(({ place }) => place?.rescue)).toBe(1);
    expect(least(has("cache"))).toBe(1);
    expect(least(has(midboss))).toBe(1);
  });

  test("teaches its mind before it uses it, and then comes back to it", () => {
    expect(new Set(flown.map((route) => route.find(has(mind)).name))).toEqual(new Set([lesson]));
    expect(least(has(mind))).toBeGreaterThanOrEqual(2);
  });

  test("has fodder that no other stage has", () => {
    expect(least(has(fodder))).toBeGreaterThanOrEqual(5);
    expect(STAGES.filter((each) => each.waves.some(has(fodder)))).toHaveLength(1);
  });
});
