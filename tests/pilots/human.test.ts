import { createWorld } from "softkey-squadron";
import { expect, test } from "vitest";
import { createPilot, PILOTS } from "../../src/pilots/index.ts";
import { ticks } from "../../src/sim/field.ts";
import { ahead, emptySky, play } from "../sim/play.ts";

const HUMANS = ["novice", "regular", "expert"];

/** The first tick at which a pilot's input differs from what it would be in an empty sky. */
function firstResponse(name, change) {
  const [quiet, changed] = [() => {}, change].map((prepare) => {
    const world = emptySky();
    const pilot = createPilot(name, 1);
    const inputs = [];
    play(world, pilot, 59);
    prepare(world);
    play(world, () => inputs[inputs.push(pilot(world)) - 1], 45);
    return inputs.map((input) => JSON.stringify(input));
  });
  return changed.findIndex((input, tick) => input !== quiet[tick]);
}

test.each([
  ["novice", 0.4],
  ["regular", 0.25],
  ["expert", 0.15],
])("the %s reacts after %d s", (name, seconds) => {
  const response = firstResponse(name, (world) => ahead(world, "bomber", 200, 70));
  expect(response).toBeGreaterThanOrEqual(ticks(seconds));
  expect(response).toBeLessThanOrEqual(ticks(seconds) + 6);
});

test.each(HUMANS)("the %s cannot see an enemy that is off screen", (name) => {
  expect(firstResponse(name, (world) => ahead(world, "bomber", 420, 70))).toBe(-1);
});

test.each(PILOTS)("the %s pilot plays through its input alone", (name) => {
  const world = createWorld({ seed: 1, level: "hard", stage: 2 });
  const pilot = createPilot(name, 1);
  const watched = () => {
    const before = JSON.stringify(world);
    const input = pilot(world);
    expect(JSON.stringify(world)).toBe(before);
    return input;
  };
  play(world, watched, 500);
});
