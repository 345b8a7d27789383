import { fly } from "softkey-squadron/testing";
import { expect, test } from "vitest";
import { firstRank } from "../../../../src/sim/content/encounters/scarabs.ts";
import { changes } from "../helpers.ts";

const rank = { ...firstRank, squadrons: firstRank.squadrons.slice(0, 1) };
const pickedOff = ({ events }) => events.filter(({ name }) => name === "pickedOff");

test("scarabs assemble in a rank, and then dive one at a time, each after showing the arrow", () => {
  const flight = fly(rank, { ghost: true, seconds: 14 });
  const dives = flight.enemies.map((track) => track.firstIn("peel").seconds).sort((a, b) => a - b);
  const slots = flight.enemies.map((track) => track.at(dives[0] - 0.1));
  for (const { y } of slots) expect(y).toBeCloseTo(slots[0].y, 0);
  for (const gap of changes(slots.map(({ x }) => x).sort((a, b) => a - b))) expect(gap).toBeGreaterThan(18);
  for (const gap of changes(dives)) expect(gap).toBeGreaterThan(1);
  for (const { tells } of flight.enemies) expect(tells[0]).toBe("next");
});

test("one that misses climbs back to the rank", () => {
  const flight = fly(rank, { player: (seconds) => ({ x: seconds % 2 < 1 ? 30 : 210, y: 300 }), seconds: 12 });
  expect(flight.enemies.map(({ states }) => states.slice(0, 4))).toContainEqual([
    "rank",
    "peel",
    "swoop",
    "rank",
  ]);
});

test("waiting under the arrow picks them off, and sitting still does not", () => {
  const underArrow = (_, { enemies }) => {
    const it = enemies.find(({ state }) => state === "peel") ?? enemies.find(({ tell }) => tell === "next");
    return { x: it?.x ?? 120, y: 330 };
  };
  const options = { fire: true, ghost: true, seconds: 14 };
  expect(pickedOff(fly(rank, { ...options, player: underArrow })).length).toBeGreaterThanOrEqual(4);
  expect(pickedOff(fly(rank, { ...options, player: { x: 120, y: 330 } })).length).toBeLessThanOrEqual(2);
});
