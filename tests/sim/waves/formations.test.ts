import fc from "fast-check";
import { expect, test } from "vitest";
import { placesOf } from "../../../src/sim/waves/formations.ts";
import { FORMATIONS } from "../../../src/sim/waves/wave.ts";

const read = (field, squadron) =>
  placesOf({ at: 0, enemy: "gnat", ...squadron }).map((place) => place[field]);

test("by default a squadron is one enemy in the middle lane", () => {
  expect(read("x", {})).toEqual([120]);
});

test("a line is level, and centred on its lane", () => {
  const line = { formation: "line", count: 3, lane: 3, spacing: 40 };
  expect([read("x", line), read("back", line), read("delay", line)]).toEqual([
    [50, 90, 130],
    [0, 0, 0],
    [0, 0, 0],
  ]);
});

test("a vee's point leads, and its wings trail evenly", () => {
  expect(read("back", { formation: "vee", count: 5, spacing: 20 })).toEqual([28, 14, 0, 14, 28]);
});

test("a column follows one lane at its interval", () => {
  const column = { formation: "column", count: 3, lane: 2, interval: 0.5 };
  expect([read("x", column), read("delay", column)]).toEqual([
    [60, 60, 60],
    [0, 0.5, 1],
  ]);
});

test("a pincer comes in pairs, from its lane and the mirror image", () => {
  const pincer = { formation: "pincer", count: 4, lane: 1, interval: 0.5 };
  expect([read("x", pincer), read("delay", pincer)]).toEqual([
    [30, 210, 30, 210],
    [0, 0, 0.5, 0.5],
  ]);
});

test("every formation has its count, and stays clear of the screen's sides", () => {
  const squadrons = fc.record({
    formation: fc.constantFrom(...FORMATIONS),
    count: fc.integer({ min: 1, max: 50 }),
    lane: fc.integer({ min: 1, max: 7 }),
    spacing: fc.integer({ min: 0, max: 208 }),
  });
  const fits = (squadron) => {
    const offsets = read("x", squadron).map((x) => Math.abs(x - 120));
    expect(offsets).toHaveLength(squadron.count);
    expect(Math.max(...offsets)).toBeLessThan(104.001);
  };
  fc.assert(fc.property(squadrons, fits), { seed: 1, numRuns: 300 });
});
