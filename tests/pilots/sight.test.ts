import { createGame } from "softkey-squadron";
import { fly, guns, patterns, place } from "softkey-squadron/testing";
import { expect, test } from "vitest";
import { observe, project } from "../../src/pilots/observation.ts";
import { doing, seeds, withMind } from "../sim/ai/helpers.ts";

const { accelerate, curve, drift, fire, pattern } = patterns;
const STILL = { dx: 0, dy: 0, fire: false, bomb: false };
const tough = (...does) => withMind({ states: { act: { does } } }, { hp: 1e6 });

test.each([
  ["a curve", curve(60, 9)],
  ["a gain in speed", accelerate(400, 3)],
  ["a drift", drift({ x: 240 }, 3)],
])("from two looks a pilot foresees %s half a second ahead, which one look does not show", (_, change) => {
  const kind = doing(guns.pattern(pattern([fire({ speed: 90, does: [change] })]), { once: true }));
  const game = createGame({ kinds: [kind] });
  const { world } = fly(place(kind), { seconds: 0.2 });
  const advance = (ticks) => seeds(ticks).forEach(() => void game.step(world, STILL));
  const earlier = observe(world);
  advance(3);
  const guesses = [observe(world, earlier), observe(world)].map(({ bullets }) => project(bullets[0], 30));
  advance(30);
  const [taught, untaught] = guesses.map(({ x, y }) =>
    Math.hypot(x - world.bullets[0].x, y - world.bullets[0].y),
  );
  expect(taught).toBeLessThan(3);
  expect(untaught).toBeGreaterThan(9);
});

const hitsBy = (pilot, kind, seconds = 20) => fly(place(kind), { pilot, seconds }).hits.length;

test.each(["regular", "expert", "oracle"])(
  "the %s gets off a warning line, and ahead of a sweep",
  (pilot) => {
    const aimed = tough(guns.beam({ aim: "player", meanDelay: 1.5 }));
    const sweeping = tough(guns.beam({ angle: -25, sweep: 35, duration: 2, meanDelay: 2 }));
    for (const kind of [aimed, sweeping]) {
      expect(hitsBy("idle", kind)).toBeGreaterThan(3);
      expect(hitsBy(pilot, kind)).toBeLessThanOrEqual(pilot === "oracle" ? 0 : 1);
    }
  },
);

test("a pilot that finds itself close to a boss backs off at the warning", () => {
  const boss = withMind({ states: { idle: {} } }, { role: "midboss", hp: 1e6 });
  const flight = fly(place(boss, { y: 280 }), { pilot: "expert", seconds: 6 });
  expect([flight.shots.length > 0, flight.hits]).toEqual([true, []]);
});
