// When a test fails, this `fly` prints what happened and saves a plot of it.
import { fly, place } from "softkey-squadron/vitest";
import { expect, test } from "vitest";
import { dusk, moth } from "./enemies.ts";

test("a moth settles above the player, and fires", () => {
  const track = fly(place(moth), { player: { x: 40, y: 340 }, seconds: 5 }).enemy();
  expect(track.at(4).x).toBeCloseTo(40, 0);
  expect(track.volleys.length).toBeGreaterThan(1);
});

test("a hurt moth flees", () => {
  const track = fly(place(moth), { fire: (_, { enemies }) => enemies[0]?.state === "follow" }).enemy();
  expect(track.states).toEqual(["follow", "flee"]);
});

test("the regular pilot gets through dusk", () => {
  expect(fly(dusk, { kinds: [moth], pilot: "regular" }).hits.length).toBeLessThan(3);
});
