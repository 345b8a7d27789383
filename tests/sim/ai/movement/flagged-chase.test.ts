import { at, fly, line, moves, place, wave } from "softkey-squadron/testing";
import { expect, test } from "vitest";
import { changes, darting, doing, xs } from "../helpers.ts";

const rammer = doing(moves.pattern({ speed: 80 }), moves.flaggedChase({ slide: 60, commit: 30 }));
const row = (squadron) => wave("row", [at(0, line({ enemy: "gnat", count: 5, lane: 2, ...squadron }))]);
const player = { x: 200, y: 360 };

test("only the flagged plane follows the player", () => {
  const flight = fly(row({ chasers: 1 }), { player, seconds: 2 });
  expect(flight.flagged.drift).toBeGreaterThan(40);
  expect(flight.enemies.filter(({ flagged }) => !flagged).map(({ drift }) => drift)).toEqual([0, 0, 0, 0]);
});

test.each([
  [{}, 1, 0],
  [{ chasers: 2 }, 0, 2],
  [{ chasers: [1, 4] }, 0, 1],
  [{ chasers: [1, 4] }, 1, 4],
  [{ chaserShare: [0.2, 1] }, 0.5, 3],
  [{ chasers: 9 }, 0, 5],
])("%j at threat %d flags %d of five", (squadron, threat, flagged) => {
  expect(fly(row(squadron), { threat, seconds: 0.1 }).enemies.filter((each) => each.flagged)).toHaveLength(
    flagged,
  );
});

test("it slides at its speed, then stays lined up with no jitter, and rams", () => {
  const flight = fly(place(rammer, { x: 139.5, y: 10, flagged: true }), { player, seconds: 4.5 });
  const steps = changes(xs(flight.enemy()).slice(1, 200));
  expect(steps.slice(0, 61)).toEqual([...Array(60).fill(1), 0.5]);
  expect(new Set(steps.slice(61))).toEqual(new Set([0]));
  expect(flight.hits).toMatchObject([{ by: "subject" }]);
});

test("when it misses it stops steering and leaves by the foot of the screen", () => {
  const sidestep = darting(player, 3, { x: 100, y: 360 });
  const flight = fly(place(rammer, { x: 200, y: 95, flagged: true }), { player: sidestep, seconds: 6 });
  expect(flight.hits).toEqual([]);
  expect(flight.enemy()).toMatchObject({ fate: "escaped", drift: 0 });
});
