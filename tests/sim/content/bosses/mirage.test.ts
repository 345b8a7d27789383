import { fly } from "softkey-squadron/testing";
import { expect, test } from "vitest";
import { apart, gaps, on, spread, volleys, watch } from "./watch.ts";

const player = { x: 70, y: 330 };
/** The darts of Double Image that are in the air after 5.5 s, on each side of the screen that they came from. */
function sides(options) {
  const darts = watch("mirage", 1, { player, ...options })
    .paths("dart")
    .filter((path) => on(path, 330));
  return [darts.filter(([{ x }]) => x < 120), darts.filter(([{ x }]) => x > 120)];
}

test("Double Image echoes every shot from the mirrored place", () => {
  const [left, right] = sides().map((side) => side.map((path) => on(path, 330)));
  expect(left.length).toBeGreaterThan(9);
  for (const { x, y } of left) {
    expect(Math.min(...right.map((twin) => apart(twin, { x: 240 - x, y })))).toBeLessThan(4);
  }
});

test("with a gun pod lost, Double Image's boss and phantom both aim at the player", () => {
  for (const side of sides({ without: "gunpod" })) {
    expect(Math.min(...side.flat().map((point) => apart(point, player)))).toBeLessThan(2);
  }
});

/** The x of Heat Haze's middle two columns, as they are poured. */
function columns(options) {
  const [[, one, next]] = volleys(watch("mirage", 2, options).paths("orb"));
  return one.slice(50).map(({ x, tick }) => [x, on(next, tick).x]);
}

test("Heat Haze's columns snake side by side, so that a lane moves but keeps its width", () => {
  const poured = columns();
  expect(spread(poured.map(([x]) => x))).toBeGreaterThan(65);
  for (const [x, next] of poured) expect(next - x).toBeCloseTo(76, -1);
  const falling = watch("mirage", 2).paths("small");
  expect(falling.length).toBeGreaterThan(60);
  expect(spread(falling.map(([{ vx }]) => vx))).toBeCloseTo(0);
});

test("with an engine lost, Heat Haze's lanes pinch and swell, but never close", () => {
  const widths = columns({ without: "engine" }).map(([x, next]) => next - x);
  expect(spread(widths)).toBeGreaterThan(60);
  expect(Math.min(...widths)).toBeGreaterThan(34);
});

/** For each half second of Sandstorm, the grains that have finished spreading out. */
function skies(options) {
  const grains = watch("mirage", 3, { seconds: 12, ...options }).paths("drop");
  return Array.from({ length: 12 }, (_, index) => 350 + 30 * index).map((tick) =>
    grains.flatMap((path) => (tick - path[0].tick > 80 && on(path, tick)) || []),
  );
}

test("in Sandstorm one wind blows every grain, and turns from side to side", () => {
  const all = skies();
  for (const sky of all) {
    expect(gaps(sky.map(({ y }) => y)).some((gap) => gap > 30)).toBe(true);
    expect(spread(sky.map(({ vx }) => vx))).toBeLessThan(0.05);
  }
  expect(Math.min(...all.map(([{ vx }]) => vx))).toBeLessThan(-0.7);
  expect(Math.max(...all.map(([{ vx }]) => vx))).toBeGreaterThan(0.7);
  expect(spread(all.map(([{ vy }]) => vy))).toBeCloseTo(0);
});

test("with an engine lost, Sandstorm stalls and then rushes down", () => {
  const falls = skies({ without: "engine" }).map(([{ vy }]) => vy);
  expect(Math.max(...falls)).toBeGreaterThan(4 * Math.min(...falls));
});

test.each([1, 2, 3])("it dodges the player's fire in attack %d", (attack) => {
  const flight = fly({ boss: "mirage", attack }, { ghost: true, fire: true, seconds: 10 });
  expect(flight.enemy("mirage").tells).toContain("dodge");
});
