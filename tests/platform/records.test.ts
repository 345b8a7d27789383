import { createWorld } from "softkey-squadron";
import { expect, test } from "vitest";
import { scoresOn, withProgress, withScore } from "../../src/platform/records.ts";
import { EMPTY_SAVE } from "../../src/platform/save.ts";
import { dailyOptions } from "../../src/sim/run.ts";
import { flown, score } from "./device.ts";

const pointsOn = (save, board) => scoresOn(save, board).map(({ points }) => points);

test("a board keeps its ten best, whatever is on the others", () => {
  const scores = [
    score(1, { level: "ace" }),
    ...[5, 12, 3, 8, 11, 2, 7, 10, 4, 9, 6].map((each) => score(each)),
  ];
  const save = scores.reduce(withScore, EMPTY_SAVE);
  expect(pointsOn(save, { mode: "campaign", level: "normal", date: null })).toEqual([
    12, 11, 10, 9, 8, 7, 6, 5, 4, 3,
  ]);
  expect(pointsOn(save, { mode: "campaign", level: "ace", date: null })).toEqual([1]);
});

test("each day has a board of its own", () => {
  const scores = [score(10, dailyOptions("2027-01-02")), score(20, dailyOptions("2027-01-03"))];
  const save = scores.reduce(withScore, EMPTY_SAVE);
  expect(pointsOn(save, { mode: "daily", level: "normal", date: "2027-01-02" })).toEqual([10]);
});

test("entering a score again changes its initials", () => {
  const save = [score(10), { ...score(10), initials: "NEW" }].reduce(withScore, EMPTY_SAVE);
  expect(save.scores).toMatchObject([{ initials: "NEW" }]);
});

test("the campaign unlocks stages and bosses, and nothing takes them back", () => {
  const atStage = withProgress(EMPTY_SAVE, flown(1, { stage: 3 }), ["gnat"]);
  expect(atStage.reached).toEqual({ stage: 3, boss: 2 });
  const atBoss = withProgress(atStage, flown(600, { stage: 3, boss: true }));
  const after = withProgress(atBoss, flown(1), ["gnat", "scout"]);
  expect(after).toMatchObject({ reached: { stage: 3, boss: 3 }, met: ["gnat", "scout"] });
});

test.each([
  ["campaign", [{ stage: 2, level: "hard", medal: "survivor" }], 2],
  ["practice", [], 1],
  ["endless", [], 1],
])("medals and stages from %s", (mode, medals, stage) => {
  const world = createWorld({ seed: 1, level: "hard", mode, stage: 2 });
  world.cleared.push({ ...world.tally, medals: ["survivor"] });
  expect([world, world].reduce((save, each) => withProgress(save, each), EMPTY_SAVE)).toMatchObject({
    medals,
    reached: { stage },
  });
});
