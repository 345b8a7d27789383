import { behaviour, blackboard, enemy, flyTo, predictor, ticks } from "softkey-squadron/ai";
import { fly, place } from "softkey-squadron/testing";
import { expect, test } from "vitest";

const sides = predictor({ outcomes: "LR" });
const seen = blackboard({ name: "sides", scope: "lasting", initial: { notes: "" } });

const anticipate = behaviour({
  name: "anticipate",
  about: "Notes the player's side each second, and flies to the side that should come next.",
  update(self, world) {
    const { notes } = seen.get(world);
    flyTo(self, { x: sides.predict(notes).outcome === "L" ? 60 : 180, y: 100 }, 300);
    if (self.age % ticks(1) === ticks(0.5))
      seen.set(world, { notes: sides.note(notes, world.player.x < 120 ? "L" : "R") });
  },
});

const goalkeeper = enemy({
  name: "goalkeeper",
  hp: 10,
  stay: 30,
  size: [16, 16],
  mind: { states: { guard: { does: [anticipate()] } } },
});

test("a goalkeeper learns left, left, right", () => {
  const player = (seconds: number) => ({ x: Math.floor(seconds) % 3 === 2 ? 180 : 60, y: 330 });
  const flight = fly(place(goalkeeper), { player, seconds: 24 });
  expect([21.2, 22.2, 23.2].map((seconds) => Math.round(flight.enemy().at(seconds).x))).toEqual([
    60, 60, 180,
  ]);
});
