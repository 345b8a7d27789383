import { fly, place } from "softkey-squadron/testing";
import { expect, test } from "vitest";
import { darting, dummy } from "../helpers.ts";

const ally = dummy("ally", { hp: 4 });
const scene = [
  place("bulwark", { x: 60, y: 150 }),
  place(ally, { x: 60, y: 100 }),
  place(ally, { x: 180, y: 100 }),
];
const [LEFT, RIGHT] = [60, 180].map((x) => ({ x, y: 300 }));
const feats = ({ events }) => events.filter(({ name }) => name === "outflanked");

test("no shot reaches the bearer or the ally behind it", () => {
  const flight = fly(scene, { player: LEFT, fire: true, seconds: 5 });
  for (const track of flight.enemies) expect(track.at(5).hp).toBe(track.at(0).hp);
  expect(flight.enemy("bulwark").tells).toEqual(["cover"]);
});

test("it crosses to the ally that the player threatens", () => {
  const flight = fly(scene, { player: darting(LEFT, 1, RIGHT), seconds: 7 });
  expect(Math.abs(flight.enemy("bulwark").at(7).x - RIGHT.x)).toBeLessThan(10);
});

test("a dash gets to the other ally before it does, and pays", () => {
  const flight = fly(scene, { player: darting(LEFT, 1, RIGHT), fire: true, seconds: 4 });
  expect(flight.enemies.map(({ fate }) => fate)).toEqual(["flying", "flying", "killed"]);
  expect(feats(flight)).toHaveLength(1);
});

test("a bomb gets past it, but is not outflanking", () => {
  const pilot = ({ tick }) => ({ dx: 0, dy: 0, fire: false, bomb: tick === 30 });
  const flight = fly(scene, { pilot, seconds: 4 });
  expect(flight.enemy("ally").fate).toBe("killed");
  expect(feats(flight)).toEqual([]);
});

test("with nobody to cover, it drops its shield and can be shot down", () => {
  const player = (_, { enemies }) => ({ x: enemies[0]?.x ?? 120, y: 300 });
  const bearer = fly(place("bulwark", { x: 120, y: 150 }), { player, fire: true, seconds: 12 }).enemy();
  expect(bearer.states).toEqual(["guard", "exposed"]);
  expect(bearer.fate).toBe("killed");
});
