import { fly, guns, place } from "softkey-squadron/testing";
import { expect, test } from "vitest";
import { changes, doing, dummy } from "../helpers.ts";

const carrying = (values, stay, options = {}) =>
  fly(place(doing(guns.summon("escort", { interval: 1, ...values }))), {
    kinds: [dummy("escort", { stay })],
    seconds: 30,
    ...options,
  });
const launches = ({ events }) =>
  events.filter(({ type, kind }) => type === "spawn" && kind === "escort").map(({ seconds }) => seconds);

test("a carrier launches at its interval, with a tell before each, up to its cap", () => {
  const flight = carrying({ cap: 4 }, 99);
  expect(changes(launches(flight))).toEqual([1, 1, 1].map((each) => expect.closeTo(each)));
  expect(flight.enemy().tells).toEqual(Array(4).fill("summon"));
});

test("it replaces those that are gone, until its stock is spent", () => {
  expect(launches(carrying({ cap: 2, stock: 7 }, 2))).toHaveLength(7);
});

test("it launches nothing at point-blank range", () => {
  expect(launches(carrying({}, 99, { player: { x: 120, y: 120 } }))).toEqual([]);
});

test("the game's carrier summons escorts", () => {
  const { world } = fly(place("carrier", { tune: { cap: 2, interval: 0.5 } }), { seconds: 2, ghost: true });
  expect(world.enemies.map(({ kind }) => kind)).toEqual(["carrier", "drone", "drone"]);
});
