import { at, moves, vee, wave } from "softkey-squadron/ai";
import { fly } from "softkey-squadron/testing";
import { expect, test } from "vitest";
import { between, doing, mean } from "../helpers.ts";

const flockOf = (enemy) => wave("flock", [at(0, vee({ enemy, count: 8, spacing: 20 }))]);
const placesAt = ({ enemies }, seconds) => enemies.map((track) => track.at(seconds));
const centreOf = (places) => ({ x: mean(places.map(({ x }) => x)), y: mean(places.map(({ y }) => y)) });
const TIMES = [4, 5, 6, 7, 8];

/** A figure for the flock, averaged over a flight with these rules. */
function averaged(rules, figureAt) {
  const kinds = [doing(moves.flock(rules))];
  const flight = fly(flockOf("subject"), { kinds, ghost: true, seconds: 8 });
  return mean(TIMES.map((seconds) => figureAt(flight, seconds)));
}

function spreadAt(flight, seconds) {
  const places = placesAt(flight, seconds);
  return mean(places.map((place) => between(place, centreOf(places))));
}

test("separation keeps neighbours apart", () => {
  const gapAt = (flight, seconds) =>
    mean(
      placesAt(flight, seconds).map((place, _, all) =>
        Math.min(...all.filter((other) => other !== place).map((other) => between(place, other))),
      ),
    );
  expect(averaged({}, gapAt)).toBeGreaterThan(1.5 * averaged({ separation: 1 }, gapAt));
});

test("alignment makes the flock travel as one", () => {
  const travelAt = (flight, seconds) =>
    between(centreOf(placesAt(flight, seconds - 0.1)), centreOf(placesAt(flight, seconds)));
  expect(averaged({ alignment: 1 }, travelAt)).toBeGreaterThan(1.5 * averaged({ alignment: 0 }, travelAt));
});

test("cohesion draws the flock together", () => {
  expect(averaged({ cohesion: 1 }, spreadAt)).toBeLessThan(averaged({ cohesion: 0 }, spreadAt));
});

test("starlings part round a stream of fire, and close again when it stops", () => {
  const flight = fly(flockOf("starling"), {
    player: { x: 120, y: 340 },
    fire: (seconds) => seconds < 4,
    ghost: true,
    seconds: 9,
  });
  const living = { enemies: flight.enemies.filter(({ fate }) => fate !== "killed") };
  expect(living.enemies.length).toBeGreaterThanOrEqual(6);
  const parted = placesAt(living, 4);
  expect(parted.some(({ x }) => x < 110) && parted.some(({ x }) => x > 130)).toBe(true);
  for (const track of living.enemies) expect(track.firstIn("mass").seconds).toBeGreaterThan(4);
  const closedAt = living.enemies[0].firstIn("mass").seconds + 1;
  expect(spreadAt(living, closedAt)).toBeLessThan(spreadAt(living, 4));
});

test("a flock that is raked once it has closed pays its feat, once", () => {
  const massed = ({ enemies }) => enemies.find(({ state }) => state === "mass");
  const flight = fly(flockOf("starling"), {
    player: (_, world) => ({ x: massed(world)?.x ?? 120, y: 260 }),
    fire: (_, world) => massed(world) !== undefined,
    ghost: true,
    seconds: 13,
  });
  expect(flight.events.filter(({ name }) => name === "bagged")).toHaveLength(1);
});
