import { expect, test } from "vitest";
import { scoresOn, withScore } from "../../src/career/boards.ts";
import { EMPTY_SAVE } from "../../src/save/save.ts";
import { dailyOptions } from "../../src/sim/run.ts";
import { score } from "../save/rows.ts";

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

test("a run that ends twice keeps its better score, in either order", () => {
  const ends = [score(10), { ...score(10), points: 30 }];
  expect(ends.reduce(withScore, EMPTY_SAVE).scores).toMatchObject([{ points: 30 }]);
  expect(ends.reduceRight(withScore, EMPTY_SAVE).scores).toMatchObject([{ points: 30 }]);
});
