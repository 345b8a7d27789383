import { fly, place } from "softkey-squadron/testing";
import { expect, test } from "vitest";
import { chooseTactic, commanderMind } from "../../../../src/sim/ai/minds/tactics.ts";
import { mean, seeds, spells, weaving, withMind } from "../helpers.ts";

function commander(scores, values) {
  const tactics = Object.fromEntries(
    Object.entries(scores).map(([name, score]) => [name, { score: () => score, does: [] }]),
  );
  return place(
    withMind({ habits: [chooseTactic(tactics, values)], ...commanderMind({ arrive: [], tactics }) }),
  );
}

test("it takes the tactic that scores best, and shows the order", () => {
  const track = fly(commander({ poor: 0.2, best: 0.9, fair: 0.4 }, { whim: 0 }), { seconds: 20 }).enemy();
  expect(track).toMatchObject({ states: ["arrive", "best"], tells: ["order"] });
});

test("a close second gets its turn at each rethink", () => {
  const flight = fly(commander({ first: 0.9, second: 0.8, poor: 0.1 }, { whim: 0, rethink: 2 }), {
    seconds: 8,
  });
  expect(flight.enemy().states).toEqual(["arrive", "first", "second", "first", "second"]);
  expect(spells(flight, "second")).toEqual([expect.closeTo(2)]);
});

test("chance is mixed in: the best usually wins, but not always", () => {
  const placed = commander({ worse: 0.4, better: 0.7 }, { whim: 0.5 });
  const share = mean(
    seeds(200).map((seed) => fly(placed, { seed, seconds: 1.1 }).enemy().states[1] === "better"),
  );
  // The difference of two rolls is triangular, and outweighs a lead of 0.3 with probability 0.7² / 2.
  expect(share).toBeCloseTo(1 - 0.7 ** 2 / 2, 0.8);
});

test.each([
  ["keeps to one lane", () => ({ x: 60, y: 340 }), "sweep"],
  ["never stops", weaving, "ambush"],
  ["flies up close", (seconds) => ({ ...weaving(seconds), y: 220 }), "repel"],
])("the last boss answers a player who %s", (_, player, tactic) => {
  const { path } = fly(place("overlord", { tune: { whim: 0, rethink: 3 } }), {
    player,
    ghost: true,
    seconds: 20,
  }).enemy();
  expect(mean(path.map(({ state }) => state === tactic))).toBeGreaterThan(0.4);
});
