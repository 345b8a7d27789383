import { expect, test } from "vitest";
import { shortcutsOf } from "../../src/career/shortcuts.ts";
import { EMPTY_SAVE } from "../../src/save/save.ts";

test.each([
  ["nothing", {}, []],
  ["a run that has ended", { ended: ["a"] }, ["hangar", "open"]],
  ["a score", { scores: [{}] }, ["hangar", "open", "scores"]],
  ["a medal", { medals: [{ stage: 1, level: "easy", medal: "sweeper" }] }, ["career"]],
  ["a boss met", { reached: { stage: 1, boss: 1 } }, ["modes"]],
  ["a stage cleared", { reached: { stage: 2, boss: 1 } }, ["modes", "daily"]],
  ["a Daily flown", { calendar: { "2027-03-01": 0 } }, ["daily"]],
  ["a lesson of the lab", { lessons: ["gun"] }, ["lab"]],
])("the title's shortcuts after %s", (_, progress, shortcuts) => {
  expect(shortcutsOf({ ...EMPTY_SAVE, ...progress })).toEqual(shortcuts);
});
