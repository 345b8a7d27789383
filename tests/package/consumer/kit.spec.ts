/** Runs in a project of its own, against the installed package. */
import { createWorld, step, type World } from "softkey-squadron";
import { at, enemy, type Flight, fly, line, place, wave } from "softkey-squadron/testing";
import { expect, test } from "vitest";

test("the kit flies a wave", () => {
  const chase = wave("chase", [at(0, line({ enemy: "gnat", count: 3, lane: 2, chasers: 1 }))]);
  const flight: Flight = fly(chase, { player: { x: 220, y: 360 }, seconds: 2 });
  expect(flight.flagged.drift).toBeGreaterThan(40);
  expect(flight.unflagged.drift).toBe(0);
});

test("both entry points share one simulation, so a kind given to the kit is known to step", () => {
  const buoy = enemy({ name: "buoy", hp: 5, size: [10, 10], mind: { states: { float: {} } } });
  const world: World = fly(place(buoy), { seconds: 1 }).world;
  step(world, { dx: 0, dy: 0, fire: false, bomb: false });
  expect(world.enemies).toMatchObject([{ kind: "buoy", state: "float" }]);
});

test("the types are real", () => {
  // @ts-expect-error There is no such level.
  expect(() => createWorld({ seed: 1, level: "heroic" })).toThrow("level");
});
