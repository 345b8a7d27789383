import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { STAGES } from "../../src/sim/content/index.ts";
import { BATTLES, fileOf, firstDifference, replay } from "./replays.ts";

const flown = Object.entries(BATTLES).map(([name, battle]) => ({ name, ...replay(battle) }));

test.each(flown)("$name plays as it was recorded", ({ name, golden }) => {
  const recorded = JSON.parse(readFileSync(fileOf(name), "utf8"));
  const tick = firstDifference(recorded.digest, golden.digest);
  expect(tick, `Play first differs at tick ${tick}. If that is meant, run: npm run golden`).toBeNull();
  expect(golden).toEqual(recorded);
});

test("between them the replays meet every stage's boss and mid-boss", () => {
  const met = flown.flatMap(({ kinds }) => [...kinds]);
  expect(met).toEqual(expect.arrayContaining(STAGES.flatMap(({ boss, midboss }) => [boss, midboss])));
});

test("a difference is placed at its tick, and so is a battle that ends early", () => {
  expect(firstDifference("abcd", "abXY")).toBe(3);
  expect(firstDifference("abcd", "abc")).toBe(4);
});
