import { fly, moves, on, place, when } from "softkey-squadron/testing";
import { expect, test } from "vitest";
import { mean, spells, withMind } from "./helpers.ts";

const until = (condition, ...does) =>
  place(withMind({ states: { before: { does, exits: [on(condition, "after")] }, after: {} } }));

test("after waits for its time", () => {
  expect(
    fly(until(when.after({ seconds: 1.5 })), { seconds: 2 })
      .enemy()
      .firstIn("after").seconds,
  ).toBeCloseTo(1.5, 1);
});

test.each([0.5, 4])("a chance of %d is per second, not per tick", (rate) => {
  const again = withMind({ states: { wait: { exits: [on(when.byChance({ rate }), "wait")] } } });
  const waits = spells(fly(place(again), { seconds: 600 / rate }), "wait");
  expect(mean(waits) * rate).toBeCloseTo(1, 0.6);
});

test("playerWithin comes true at its distance", () => {
  const track = fly(until(when.playerWithin({ trigger: 100 }), moves.tracker({ speed: 60 })), {
    seconds: 4,
  }).enemy();
  expect(track.firstIn("after").distance).toBeCloseTo(100, -0.3);
});

test("arrived comes true at the point it was making for", () => {
  const track = fly(until(when.arrived(), moves.sway({ depth: 150, swing: 0 })), { seconds: 4 }).enemy();
  expect(track.firstIn("after").y).toBeCloseTo(150, -0.7);
});
