import { fly, moves, place } from "softkey-squadron/testing";
import { expect, test } from "vitest";
import { changes, courses, doing, mean, seeds, weaving } from "../helpers.ts";

const FLAWLESS = { speed: 130, turnRate: 720, reaction: 0, noise: 0, fuel: 20 };
const missile = (handicap) => doing(moves.imperfectTracker({ ...FLAWLESS, ...handicap }));

/** The share of 40 missiles, launched across the top, that hit a circling player within 4 s. */
function catchRate(handicap) {
  const kind = missile(handicap);
  const caught = (seed) => {
    const angle = (seconds) => seed + 1.5 * seconds;
    const player = (seconds) => ({
      x: 120 + 60 * Math.cos(angle(seconds)),
      y: 300 + 60 * Math.sin(angle(seconds)),
    });
    return fly(place(kind, { x: 6 * seed, y: 40 }), { seed, player, seconds: 4 }).hits.length > 0;
  };
  return mean(seeds(40).map(caught));
}

test("with no handicap it catches a slower player every time", () => {
  expect(catchRate({})).toBe(1);
});

test.each([{ turnRate: 30 }, { reaction: 1 }, { noise: 60 }, { fuel: 1 }])(
  "%j alone lowers its catch rate",
  (handicap) => {
    expect(catchRate(handicap)).toBeLessThan(0.8);
  },
);

test("it keeps its speed, turns no faster than its rate, and coasts once its fuel is gone", () => {
  const track = fly(place(missile({ turnRate: 30, fuel: 1 }), { x: 20 }), {
    player: weaving,
    seconds: 1.5,
  }).enemy();
  const turns = changes(courses(track)).map(Math.abs);
  expect(Math.max(...turns)).toBeCloseTo(30 / 60, 3);
  expect(Math.max(...turns.slice(60))).toBeCloseTo(0, 6);
  for (const { speed } of track.path.slice(1)) expect(speed).toBeCloseTo(130, 3);
});
