import { expect, test } from "vitest";
import { between, createRng, gaussian, happens, pick, random } from "../../../src/sim/math/random.ts";
import { KS_LIMIT, kolmogorovSmirnov, mean } from "../ai/helpers.ts";

const draws = (count, draw, rng = createRng(1)) => Array.from({ length: count }, () => draw(rng));

test("a generator's whole state is one number, and each list of keys has its own", () => {
  const rng = createRng(5);
  random(rng);
  expect(draws(9, random, { ...rng })).toEqual(draws(9, random, rng));
  expect(new Set([[1], [2], [1, 1], [1, 2], [2, 1]].map((keys) => random(createRng(...keys)))).size).toBe(5);
});

test("rolls are uniform, and one says nothing of the next", () => {
  const cells = Array(100).fill(0);
  for (const cell of draws(50_000, (rng) => 10 * Math.floor(10 * random(rng)) + Math.floor(10 * random(rng))))
    cells[cell]++;
  // χ² with 99 degrees of freedom is over 148 once in a thousand times.
  expect(100 * mean(cells.map((count) => (count - 500) ** 2 / 500))).toBeLessThan(148);
});

test("between and pick cover their ranges and no more", () => {
  expect(new Set(draws(200, (rng) => Math.floor(between(rng, 2, 5))))).toEqual(new Set([2, 3, 4]));
  expect(new Set(draws(200, (rng) => pick(rng, ["a", "b", "c"])))).toEqual(new Set("abc"));
});

test("happens, asked every tick, comes true at its rate a second", () => {
  expect(60 * mean(draws(120_000, (rng) => happens(rng, 2)))).toBeCloseTo(2, 0.7);
});

test("gaussian is standard normal, out to its tails", () => {
  const sample = draws(50_000, gaussian);
  expect(kolmogorovSmirnov(sample, 0, 1)).toBeLessThan(KS_LIMIT);
  expect(mean(sample.map((z) => Math.abs(z) > 3))).toBeCloseTo(0.0027, 2.8);
});
