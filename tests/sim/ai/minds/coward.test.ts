import { fly, guns, minds, place } from "softkey-squadron/testing";
import { expect, test } from "vitest";
import { between, withMind } from "../helpers.ts";

const coward = withMind(minds.coward(guns.single({ meanDelay: 0.3, deviation: 0 })));

test.each([0.25, 0.5, 0.8])(
  "with a threshold of %d it breaks off at exactly that share of its health",
  (threshold) => {
    const states = (hp) => fly(place(coward, { hp, tune: { threshold } }), { seconds: 0.5 }).enemy().states;
    expect(states(100 * threshold + 0.01)).toEqual(["fight"]);
    expect(states(100 * threshold)).toEqual(["fight", "flee"]);
  },
);

test("under fire it flees on the tick after the hit that takes it there, and fires no more", () => {
  const track = fly(place(coward), { fire: true, ghost: true }).enemy();
  const { seconds } = track.path.find(({ hp }) => hp <= 50);
  expect(track.firstIn("flee").seconds).toBeCloseTo(seconds + 1 / 60);
  expect(track.volleys.at(-1).seconds).toBeLessThanOrEqual(seconds);
  expect(track.tells).toEqual(["flee"]);
});

test.each([60, 180])("with no medic it runs off the screen, away from a player at x %d", (x) => {
  const track = fly(place(coward, { hp: 10, y: 150 }), { player: { x, y: 330 }, seconds: 5 }).enemy();
  expect(track.fate).toBe("escaped");
  expect(Math.sign(track.drift)).toBe(Math.sign(120 - x));
});

test("it runs to the nearest medic, and comes back to fight once it is repaired", () => {
  const slowMedic = (x, y) => place("medic", { x, y, tune: { speed: 10, repair: 20, beam: 40 } });
  const flight = fly([place(coward, { hp: 10, x: 100, y: 200 }), slowMedic(210, 40), slowMedic(30, 120)], {
    seconds: 7,
  });
  const [patient, , near] = flight.enemies;
  expect(between(patient.at(1), near.at(1))).toBeLessThan(40);
  expect(patient.states).toEqual(["fight", "flee", "fight"]);
  expect(patient.path.findLast(({ state }) => state === "flee").hp).toBeCloseTo(90, -0.3);
});

test("it and the medic come to rest side by side", () => {
  const medic = place("medic", { x: 160, tune: { speed: 70, repair: 1 } });
  const { enemies } = fly([place(coward, { hp: 10, x: 60, y: 150 }), medic], { seconds: 2 });
  expect(enemies.map((track) => track.at(2).speed)).toEqual([0, 0]);
});

test("the game's raider is a coward", () => {
  expect(fly(place("raider", { hp: 1 }), { seconds: 1 }).enemy().states).toEqual(["fight", "flee"]);
});
