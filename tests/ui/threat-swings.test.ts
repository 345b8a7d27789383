import { expect, test } from "vitest";
import { swingsOf } from "../../src/ui/threat-swings.ts";

const history = (...samples) =>
  samples.map(([threat, cause], index) => ({ tick: index * 300, threat, cause }));

test("samples with one cause join into a swing that starts at the sample before", () => {
  const swings = swingsOf(
    history([0.5, null], [0.5, null], [0.625, "unhurt"], [0.75, "unhurt"], [0.25, "damage"]),
  );
  expect(swings).toEqual([
    { cause: "unhurt", tick: 300, change: 0.25 },
    { cause: "damage", tick: 900, change: -0.5 },
  ]);
});

test("a change too small to show is left out", () => {
  expect(swingsOf(history([0.5, null], [0.501, "nearMisses"]))).toEqual([]);
});

test("swings of one cause with a steady spell between them stay apart", () => {
  const swings = swingsOf(history([0.5, null], [0.25, "damage"], [0.25, null], [0.125, "damage"]));
  expect(swings).toEqual([
    { cause: "damage", tick: 0, change: -0.25 },
    { cause: "damage", tick: 600, change: -0.125 },
  ]);
});
