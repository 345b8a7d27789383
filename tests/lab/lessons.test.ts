import { expect, test } from "vitest";
import { t } from "../../src/i18n/index.ts";
import { withValue } from "../../src/lab/editor/pack-edits.ts";
import { draftOfLesson, LESSONS } from "../../src/lab/lessons/lessons.ts";
import { buildPack } from "../../src/sim/tooling.ts";

function faultIn(lesson, path, value) {
  const { pack } = draftOfLesson(lesson);
  const { kinds } = buildPack(path ? withValue(pack, ["enemies", 0, ...path], value) : pack);
  const fault = lesson.faultIn(kinds[0], kinds);
  return fault && t(fault);
}

const STATES = ["mind", "states"];

const [FIGHT, FLEE] = LESSONS[4].start.states.think.does[0].children;

function grudge(what, board) {
  const exits = [{ use: "when.remembers", what, board, to: "rage" }];
  const mind = withValue(LESSONS[5].start, ["states", "calm", "exits"], exits);
  return { ...mind, habits: [{ use: "traits.remember", what, board }] };
}

/** What each lesson's hint says to do. */
const ANSWERS = [
  [[...STATES, "fly", "does", 1], { use: "guns.single" }],
  [[...STATES, "fly", "does", 0], { use: "moves.tracker" }],
  [[...STATES, "fly", "does", 2], { use: "moves.dodge" }],
  [[...STATES, "wait", "exits"], [{ use: "when.playerWithin", trigger: 130, to: "chase" }]],
  [
    [...STATES, "think", "does", 0, "children"],
    [{ use: "tree.sequence", children: [{ use: "when.healthBelow" }, FLEE] }, FIGHT],
  ],
  [["mind"], grudge("losses", "lasting")],
];

test.each(LESSONS.map((lesson, index) => [lesson.title, lesson, ANSWERS[index]]))(
  "%s starts unsolved, and is solved by following its hint",
  (_, lesson, answer) => {
    expect(faultIn(lesson)).toEqual(expect.any(String));
    expect(faultIn(lesson, ...answer)).toBeUndefined();
  },
);

test.each(["beam", "burst", "fan", "ring", "single", "spiral", "wall"])(
  "the first lesson counts %s",
  (gun) => {
    expect(faultIn(LESSONS[0], [...STATES, "fly", "does", 1], { use: `guns.${gun}` })).toBeUndefined();
  },
);

test("armour does not pass for dodging, nor a chaser that never waits for a hunter", () => {
  expect(faultIn(LESSONS[2], ["hp"], 5000)).toMatch(/flies the same/);
  expect(faultIn(LESSONS[3], [...STATES, "wait", "does"], [{ use: "moves.tracker" }])).toMatch(/far away/);
});

test("a tree that always flees is told to fight", () => {
  expect(faultIn(LESSONS[4], [...STATES, "think", "does", 0, "children"], [FLEE, FIGHT])).toMatch(
    /will not fight/,
  );
});

test("a grudge must outlast the run, be about being shot, and be acted on", () => {
  const faultOf = (mind) => faultIn(LESSONS[5], ["mind"], mind);
  expect(faultOf(grudge("losses", "run"))).toMatch(/forgets/);
  expect(faultOf(grudge("visits", "lasting"))).toMatch(/nobody has shot it/);
  expect(faultOf({ ...grudge("losses", "lasting"), ...LESSONS[5].start })).toMatch(/stays calm/);
});
