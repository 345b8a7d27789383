import { expect, test } from "vitest";
import { onField, WIDTH } from "../../../src/sim/field.ts";
import { STAR_TICKS, spillStars, starValue, TOP_STREAK } from "../../../src/sim/player/stars.ts";
import { ahead, BOMB, emptySky, FIRE, ofType, play, STILL } from "../play.ts";

const caught = (world, input = STILL) => ofType(play(world, input, STAR_TICKS + 60), "star");

test("a kill spills stars, and a richer enemy more", () => {
  const [few, many] = ["gnat", "bomber"].map((kind) => {
    const world = emptySky({ debug: { immortal: true } });
    const enemy = ahead(world, kind, 280);
    enemy.hp = 1;
    play(world, FIRE, () => enemy.hp === 0);
    return world.pickups.filter(({ supply }) => supply === "star").length;
  });
  expect(few).toBe(1);
  expect(many).toBeGreaterThan(2);
});

test.each([
  [380, 0],
  [200, 6],
])("from a height of y = %i, the plane catches %i of six stars spilt high up and to one side", (y, count) => {
  const world = emptySky();
  world.player.y = y;
  spillStars(world, 6, { x: 60, y: 60 });
  expect(caught(world)).toHaveLength(count);
  expect(world.pickups).toEqual([]);
});

test("a bomb draws in every star", () => {
  const world = emptySky();
  spillStars(world, 12, { x: 10, y: 40 });
  play(world, BOMB, 1);
  expect(caught(world)).toHaveLength(12);
});

test("their value climbs to a top while none is missed, and a miss about halves it", () => {
  const world = emptySky();
  const points = [];
  while (world.starStreak < 2 * TOP_STREAK) {
    spillStars(world, 16, world.player);
    points.push(...caught(world).map((star) => star.points));
  }
  expect(points).toEqual(points.toSorted((a, b) => a - b));
  expect(starValue(world)).toBe(600);
  spillStars(world, 1, { x: 10, y: 40 });
  expect(ofType(play(world, STILL, STAR_TICKS), "starMissed")).toHaveLength(1);
  expect(starValue(world)).toBe(310);
});

test("stars spilt off screen come on it and stay", () => {
  const world = emptySky();
  for (const x of [-30, WIDTH + 30]) spillStars(world, 16, { x, y: -20 });
  play(world, STILL, ({ pickups }) => {
    expect(pickups.every((star) => onField(star))).toBe(true);
    return pickups.length === 0;
  });
});
