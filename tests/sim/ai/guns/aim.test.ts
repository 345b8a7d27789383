import { fly, guns, place } from "softkey-squadron/testing";
import { expect, test } from "vitest";
import { cruising, doing, KS_LIMIT, kolmogorovSmirnov } from "../helpers.ts";

const gunner = (values) =>
  place(doing(guns.single({ meanDelay: 0.3, deviation: 0, ...values })), { x: 20, y: 100 });
/** The directions fired in at a player who is 45° below the gunner's right. */
const directions = (values, seconds) =>
  fly(gunner(values), { player: { x: 220, y: 300 }, ghost: true, seconds }).shots.map(
    ({ bullets }) => bullets[0].degrees,
  );

test("straight fire goes down the screen, wherever the player is", () => {
  expect(directions({ aim: "straight" }, 0.9)).toEqual(Array(3).fill(expect.closeTo(90)));
});

test("at accuracy 1 it fires exactly at the player", () => {
  expect(directions({ accuracy: 1 }, 0.9)).toEqual(Array(3).fill(expect.closeTo(45)));
});

test.each([
  [0, 30],
  [0.5, 15],
  [0.9, 3],
])(
  "at accuracy %d it fires in the player's general direction, with a Gaussian error of %d°",
  (accuracy, error) => {
    expect(kolmogorovSmirnov(directions({ accuracy, bulletSpeed: 260 }, 300), 45, error)).toBeLessThan(
      KS_LIMIT,
    );
  },
);

test("a leading shot hits a crossing player whom an exact one misses", () => {
  const crossing = { player: cruising({ x: 10, y: 300 }, 60), seconds: 3.5 };
  const hits = (aim) => fly(gunner({ aim, bulletSpeed: 150, meanDelay: 1, windUp: 1 }), crossing).hits;
  expect(hits("leading")).toHaveLength(1);
  expect(hits("player")).toEqual([]);
});
