import { predictor } from "softkey-squadron/ai";
import { expect, test } from "vitest";
import { createRng, random, range, timesNoted } from "../../../src/sim/internal.ts";

const sides = predictor({ outcomes: "LR", memory: 400 });

function tosses(count, left, seed = 1) {
  const rng = createRng(seed);
  return range(count)
    .map(() => (random(rng) < left ? "L" : "R"))
    .join("");
}
const hitRate = (notes) => timesNoted(sides.record(notes), "Y") / sides.record(notes).length;

test("with no notes every outcome is as likely, and after one L the estimate is 3 in 4", () => {
  expect(sides.predict("").chances).toEqual({ L: 0.5, R: 0.5 });
  expect(predictor({ outcomes: "LR", depth: 0 }).predict("L").chance).toBeCloseTo(0.75);
});

test.each([
  ["LR".repeat(10), "L"],
  ["LLR".repeat(10).concat("LL"), "R"],
  ["LLRR".repeat(10).concat("L"), "L"],
])("it learns the sequence %s", (notes, outcome) => {
  expect(sides.predict(notes).outcome).toBe(outcome);
  expect(sides.predict(notes).chance).toBeGreaterThan(0.8);
});

test("it learns a cue, and counts by one", () => {
  const notes = [...tosses(60, 0.5)].reduce(
    (all, side) => sides.note(all, side, side === "L" ? "a" : "b"),
    "",
  );
  expect(["a", "b"].map((cue) => sides.predict(notes, cue).outcome)).toEqual(["L", "R"]);
  expect(sides.count(notes, "a")).toEqual({ L: timesNoted(notes, "L"), R: 0 });
});

test("it calls a fair coin half the time, and a bent one nearly as often as it can be", () => {
  const meanRate = (left) => range(40).reduce((sum, seed) => sum + hitRate(tosses(300, left, seed)), 0) / 40;
  expect(Math.abs(meanRate(0.5) - 0.5)).toBeLessThan(0.02);
  expect(meanRate(0.65)).toBeGreaterThan(0.62);
});

test("it forgets a habit that has changed, and seldom one that has not", () => {
  expect(sides.count("L".repeat(40) + "R".repeat(5))).toEqual({ L: 0, R: 5 });
  expect(sides.predict("L".repeat(40) + "R".repeat(5)).outcome).toBe("R");
  const counted = range(200).map((seed) => sides.count(tosses(200, 0.65, seed)));
  expect(counted.filter(({ L, R }) => L + R < 200).length).toBeLessThan(4);
});

test("it keeps only the latest letters, and passes over any that are not its own", () => {
  expect(predictor({ outcomes: "LR", memory: 3 }).note("LLL", "R")).toBe("LLR");
  expect(sides.count("LX?R L")).toEqual({ L: 2, R: 1 });
});

test.each([
  [() => predictor({ outcomes: "left" }), /^predictor.outcomes: expected two or more different capitals/],
  [() => predictor({ outcomes: "LL" }), /^predictor.outcomes/],
  [() => predictor({ outcomes: "LR", depth: 9 }), /^predictor.depth: expected a whole number from 0 to 4/],
  [() => sides.note("", "M"), /outcome: expected one of L, R, but got "M"/],
  [() => sides.predict("", "near"), /cue: expected one small letter, but got "near"/],
  [() => sides.note(undefined, "L"), /notes: expected text, but got undefined/],
])("a mistake is refused by name (%#)", (call, message) => {
  expect(call).toThrow(message);
});
