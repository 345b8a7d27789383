import { expect, test } from "vitest";
import { ahead, emptySky, FIRE, ofType, play, STILL, shootAtPlayer } from "../play.ts";

function pointsForGnats(world, count) {
  return Array.from({ length: count }, () => {
    const gnat = ahead(world, "gnat");
    return ofType(
      play(world, FIRE, () => gnat.hp === 0),
      "kill",
    )[0].points;
  });
}

test("a kill is worth four times as much at full threat as at none", () => {
  const [calm, fierce] = [0, 1].map((threat) => {
    const world = emptySky({ threat });
    const bomber = ahead(world, "bomber", 280);
    return ofType(
      play(world, FIRE, () => bomber.hp === 0),
      "kill",
    )[0].points;
  });
  expect(fierce).toBe(4 * calm);
});

test("every sixth kill of a chain raises the multiplier, up to five", () => {
  const points = pointsForGnats(emptySky({ threat: 1 }), 36);
  expect([4, 5, 11, 23, 35].map((kill) => points[kill] / points[0])).toEqual([1, 2, 3, 5, 5]);
});

test.each([
  ["a pause", (world) => play(world, STILL, 160)],
  ["a hit", (world) => shootAtPlayer(world) ?? play(world, STILL, 30)],
])("%s ends a chain", (_, interrupt) => {
  const world = emptySky();
  pointsForGnats(world, 7);
  interrupt(world);
  expect(world.chain.multiplier).toBe(1);
});

test.each([
  ["column", 1],
  ["line", 0],
])("a %s of four flown at one gun pays %i formation bonuses", (formation, bonuses) => {
  const world = emptySky({
    scene: { name: "four", squadrons: [{ at: 0, enemy: "gnat", count: 4, formation }] },
  });
  expect(ofType(play(world, FIRE), "bonus")).toHaveLength(bonuses);
});
