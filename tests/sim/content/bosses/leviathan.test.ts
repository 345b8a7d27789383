import { expect, test } from "vitest";
import { crossing, firstBurn, turnBetween, volleys, watch } from "./watch.ts";

/** The directions that a path takes, in order. */
const legs = (path) =>
  [
    ...new Set(
      path.map(({ vx, vy }) => (Math.abs(vx) > 0.01 ? (vx < 0 ? "left" : "right") : vy > 0.01 && "down")),
    ),
  ]
    .filter(Boolean)
    .join(" ");

test("Broadside goes out and turns down, with a lane on the player", () => {
  const { paths, player } = watch("leviathan", 1, { stripped: true, player: { x: 55, y: 330 } });
  const [salvo] = volleys(paths("crescent"));
  expect(salvo.map(legs)).toEqual(["left down", "left down", "left down"]);
  expect(Math.abs(salvo[1].at(-1).x - player.x)).toBeLessThan(3);
  expect(paths("star")).toEqual([]);
});

test("only the side that has its cannon turns a salvo back in", () => {
  const hooks = watch("leviathan", 1, { without: "cannon" }).paths("star");
  expect(legs(hooks[0])).toBe("right down left");
  expect(hooks.filter(([{ vx }]) => vx < 0)).toEqual([]);
});

test.each([
  { stripped: false, ways: [-1] },
  { stripped: true, ways: [1, -1] },
])("Maelstrom's arms curve, and reverse only with no gun pod: $stripped", ({ stripped, ways }) => {
  const paths = watch("leviathan", 2, { stripped, seconds: 12 }).paths("crescent");
  const bends = paths.filter(({ length }) => length > 60).map((path) => turnBetween(path[0], path[60]));
  expect([...new Set(bends.map(Math.sign))]).toEqual(ways);
  expect(Math.min(...bends.map(Math.abs))).toBeGreaterThan(25);
});

test.each([60, 180])("Spinal Cannon sweeps inwards through a player at x = %d", (x) => {
  const inward = Math.sign(120 - x);
  const [ranged, blind] = [false, true].map((stripped) => {
    const burn = firstBurn(watch("leviathan", 3, { stripped, player: { x, y: 330 } }).beams);
    return [burn[0], burn.at(-1)].map(([beam]) => (crossing(beam, 330) - x) * inward);
  });
  for (const [from] of [ranged, blind]) expect(from).toBeLessThan(-40);
  // Ranged by the gun pods, it stops short of the middle. Without them it goes past.
  expect(ranged[1]).toBeGreaterThan(20);
  expect(ranged[1]).toBeLessThan(60);
  expect(blind[1]).toBeGreaterThan(75);
  expect(blind[1]).toBeLessThan(100);
});
