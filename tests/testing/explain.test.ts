/** What a flight says about itself. */
import { at, enemy, fly, guns, line, place, rate, single, wave } from "softkey-squadron/testing";
import { expect, test } from "vitest";
import { verdictOf } from "../../src/testing/rating.ts";
import { wasp } from "./examples/wasp.ts";

const sitting = (...does) =>
  enemy({ name: "sitter", hp: 40, size: [20, 20], mind: { states: { sit: { does } } } });

test("the timeline has the states and volleys in order", () => {
  expect(fly(place(wasp), { player: { x: 60, y: 340 } }).timeline()).toMatch(
    /spawned .* "close".*\n.*from "close" to "sting".*fired a volley: fan.*from "sting" to "flee".*left the screen/s,
  );
});

test.each([
  [{ y: 300 }, /held fire until 3.00 s: .*56 px/],
  [{ x: 20, y: 350 }, /held fire until 3.00 s: .*bottom/],
  [{ y: -40 }, /held fire until 3.00 s: .*screen/],
])("it says why a gun at %j held fire", (where, reason) => {
  const flight = fly(place(sitting(guns.single()), where), { seconds: 3 });
  expect(flight.shots).toEqual([]);
  expect(flight.timeline()).toMatch(reason);
});

test("a ram is told from a kill", () => {
  const fateOf = (options) => fly(place("gnat", { y: 250 }), options).enemy();
  expect(fateOf({})).toMatchObject({ fate: "killed", rammed: true });
  expect(fateOf({ fire: true })).toMatchObject({ fate: "killed", rammed: false });
});

test("stronger guns kill sooner", () => {
  const lifetime = (power) =>
    fly(place({ ...sitting(), hp: 200 }), { fire: true, guns: { weapon: "piercing", power } }).enemy()
      .lifetime;
  expect(lifetime(8)).toBeLessThan(0.7 * lifetime(1));
});

test("a wave that asks for more than it can have says so", () => {
  const crowd = wave(
    "crowd",
    [0, 0.1, 0.2].map((time) => at(time, line({ enemy: "gnat", count: 50 }))),
  );
  expect(fly(crowd, { seconds: 1 }).warnings).toEqual([expect.stringMatching(/^54 × gnat did not spawn/)]);
  const mine = wave("mine", [at(0, single({ enemy: "mine", behind: true }))]);
  expect(fly(mine).warnings.join()).toMatch(/mine/);
});

test("a built-in wave is flown and rated by its name", () => {
  expect(fly("red-flag").flagged.kind).toBe("gnat");
  expect(rate("first-contact")).toMatchObject({ pilots: { length: 3 }, oracle: { unhurt: true } });
});

test("a mean of exactly 0.2 hits is Fair", () => {
  const flights = (hits) => Array.from({ length: 30 }, (_, index) => Number(index < hits));
  expect([5, 6].map((hits) => verdictOf(flights(hits)))).toEqual(["Gentle", "Fair"]);
});
