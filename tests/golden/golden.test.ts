import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { STAGES } from "../../src/sim/content/index.ts";
import { BATTLES, fileOf, firstDifference, replay } from "./replays.ts";
import { TODAY, versionsToRaise } from "./versions.ts";

const flown = Object.entries(BATTLES).map(([name, battle]) => ({ name, ...replay(battle) }));

test.each(flown)("$name plays as it was recorded", ({ name, golden }) => {
  const recorded = JSON.parse(readFileSync(fileOf(name), "utf8"));
  const tick = firstDifference(recorded.digest, golden.digest);
  expect(
    tick,
    `Play first differs at tick ${tick}. If that is meant, raise RULES_VERSION and run: npm run golden`,
  ).toBeNull();
  expect(golden).toEqual(recorded);
});

test("they were recorded under today's versions, with worlds laid out as they are today", () => {
  const layouts = Object.fromEntries(flown.map(({ name, layout }) => [name, layout]));
  const recorded = JSON.parse(readFileSync(fileOf("versions"), "utf8"));
  expect({ ...TODAY, layouts }, "Run: npm run golden").toEqual(recorded);
});

test.each([
  ["nothing", { rules: 1, world: 1 }, ["play", "layout"], []],
  ["play", { rules: 1, world: 2 }, ["other", "other"], ["RULES_VERSION"]],
  ["play, with the rules raised", { rules: 2, world: 1 }, ["other", "other"], []],
  ["the layout", { rules: 1, world: 1 }, ["play", "other"], ["WORLD_VERSION"]],
  ["the layout, with its version raised", { rules: 1, world: 2 }, ["play", "other"], []],
])("what must be raised to record a change of %s", (_, today, [hash, layout], due) => {
  const recorded = { rules: 1, world: 1, layouts: { battle: "layout" } };
  const battle = { name: "battle", recorded: { hash: "play" }, golden: { hash }, layout };
  expect(versionsToRaise(recorded, today, [battle])).toEqual(due);
});

test("between them the replays meet every stage's boss and mid-boss", () => {
  const met = flown.flatMap(({ kinds }) => [...kinds]);
  expect(met).toEqual(expect.arrayContaining(STAGES.flatMap(({ boss, midboss }) => [boss, midboss])));
});

test("a difference is placed at its tick, and so is a battle that ends early", () => {
  expect(firstDifference("abcd", "abXY")).toBe(3);
  expect(firstDifference("abcd", "abc")).toBe(4);
});
