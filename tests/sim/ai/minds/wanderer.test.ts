import { fly, guns, place } from "softkey-squadron/testing";
import { expect, test } from "vitest";
import { wandererMind } from "../../../../src/sim/ai/minds/wanderer.ts";
import { ROAM } from "../../../../src/sim/ai/movement/wander.ts";
import { SCROLL_STEP } from "../../../../src/sim/field.ts";
import { between, seeds, spells, withMind } from "../helpers.ts";

const rover = (speed) => withMind(wandererMind({ speed, gun: guns.single() }), { layer: "land" });
/** Its path over the ground, which itself moves down the screen. */
const overGround = ({ path }) =>
  path.map((sample, tick) => ({ ...sample, y: sample.y - tick * SCROLL_STEP }));

test("it stops, walks, turns at the edge, walks back and stops, on timeouts", () => {
  const flight = fly(place(rover(20), { y: 0 }), { seconds: 8.5 });
  const round = ["walk", "turn", "return", "stop"];
  expect(flight.enemy().states).toEqual(["stop", ...round, ...round]);
  for (const state of ["stop", "turn", "return"]) expect(spells(flight, state)[0]).toBeCloseTo(1, 1);
});

test("it moves only while it walks, turns only at the edge, and then heads back in", () => {
  const path = overGround(fly(place(rover(20), { y: 0 }), { seconds: 4.5 }).enemy());
  const fromHome = (state) =>
    path.filter((sample) => sample.state === state).map((sample) => between(sample, path[0]));
  expect(fromHome("stop")[50]).toBe(0);
  for (const away of fromHome("turn")) expect(away).toBeCloseTo(ROAM, 0);
  expect(fromHome("return").at(-1)).toBeLessThan(ROAM * 0.6);
});

test.each([10, 25, 60])("at %d px/s it stays in its area", (speed) => {
  for (const seed of seeds(10)) {
    const path = overGround(fly(place(rover(speed), { y: -60 }), { seed }).enemy());
    expect(Math.max(...path.map((sample) => between(sample, path[0])))).toBeLessThanOrEqual(ROAM + 1e-9);
  }
});

test.each(["tank", "gunboat"])("the game's %s is a wanderer", (kind) => {
  expect(
    fly(place(kind, { y: 0 }))
      .enemy()
      .states.slice(0, 5),
  ).toEqual(["stop", "walk", "turn", "return", "stop"]);
});

test("a walk that meets no edge ends on its timeout", () => {
  const flight = fly(place(rover(10), { y: 0, tune: { "walk.after.seconds": 1 } }), { seconds: 2.5 });
  expect(flight.enemy().states).toEqual(["stop", "walk", "stop"]);
});
