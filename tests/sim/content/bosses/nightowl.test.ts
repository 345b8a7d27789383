import { expect, test } from "vitest";
import { apart, crossing, firstBurn, on, speed, turnBetween, volleys, watch } from "./watch.ts";

const player = { x: 100, y: 290 };
const offsets = (beams) => beams.map((beam) => crossing(beam, player.y) - player.x);

test("Searchlight burns the middle and both edges of the light that found the player", () => {
  const [right, middle, left] = offsets(firstBurn(watch("nightowl", 1, { player }).beams)[0]);
  expect(middle).toBeCloseTo(0, 0);
  expect(Math.min(right, -left)).toBeGreaterThan(50);
});

test("without the radar, two beams close on the player and leave a channel", () => {
  const burn = firstBurn(watch("nightowl", 1, { player, without: "radar" }).beams);
  const [open, closed] = [burn[0], burn.at(-1)].map(offsets);
  expect(closed.map(Math.sign)).toEqual([-1, 1]);
  for (const side of [0, 1]) {
    expect(Math.abs(closed[side])).toBeGreaterThan(17);
    expect(Math.abs(closed[side])).toBeLessThan(Math.abs(open[side]) / 2);
  }
});

test("Constellation's stars hang together, then dive one by one", () => {
  const [plough] = volleys(watch("nightowl", 2, { player }).paths("star"));
  expect(plough).toHaveLength(7);
  for (const star of plough) expect(speed(star[75])).toBeCloseTo(0);
  const dives = plough.map((star) => star.findIndex((each, age) => age > 75 && speed(each) > 1));
  for (const [index, age] of dives.slice(1).entries()) expect(age - dives[index]).toBeGreaterThan(20);
  expect(Math.min(...plough[0].map((each) => apart(each, player)))).toBeLessThan(2);
});

test("with no silo left, a star from each of the figure's six lines falls too, all at one slant", () => {
  const [plough] = volleys(watch("nightowl", 2, { player, stripped: true }).paths("star"));
  const slants = plough.map((star) => (star.at(-1).vx / star.at(-1).vy).toFixed(4));
  expect(plough).toHaveLength(13);
  expect(new Set(slants).size).toBe(7 + 1);
});

test("Feather Storm's crescents leave both wings outwards, and cross under the boss", () => {
  const [feathers] = volleys(watch("nightowl", 3, { stripped: true }).paths("crescent"));
  const sides = feathers.map(([first]) => Math.sign(first.x - 120));
  expect(new Set(sides)).toEqual(new Set([-1, 1]));
  for (const [index, path] of feathers.entries()) {
    expect(Math.sign(path[0].vx)).toBe(sides[index]);
    expect(Math.sign(path.at(-1).x - 120)).toBe(-sides[index]);
  }
});

test("only the wing that has its silo swings its feathers back", () => {
  const [feathers] = volleys(watch("nightowl", 3, { without: "silo" }).paths("crescent"));
  const lateTurn = (path) => Math.round(turnBetween(on(path, path[0].tick + 120), path.at(-1)));
  expect(lateTurn(feathers.find(([{ x }]) => x < 120))).toBeCloseTo(0);
  expect(lateTurn(feathers.find(([{ x }]) => x > 120))).toBeLessThan(-30);
});
