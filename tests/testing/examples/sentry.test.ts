import { enemy, guns, moves, on, when } from "softkey-squadron/ai";
import { fly, place } from "softkey-squadron/testing";
import { expect, test } from "vitest";

const sentry = enemy({
  name: "sentry",
  hp: 20,
  size: [20, 20],
  mind: {
    states: {
      guard: { does: [moves.sway(), guns.fan()], exits: [on(when.healthBelow({ threshold: 0.5 }), "run")] },
      run: { tell: "flee", does: [moves.flee({ speed: 150 })] },
    },
  },
});

test("a sentry runs once it has lost half its health", () => {
  const track = fly(place(sentry), { pilot: "regular" }).enemy();
  expect(track.states).toEqual(["guard", "run"]);
  expect(track.firstIn("run").hp).toBeLessThanOrEqual(10);
});
