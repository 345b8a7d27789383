/** Two strings of crescents wheel opposite ways round the place where the player was, then peel away. */
import { attack, moves, patterns, type Step } from "../../../ai/index.ts";
import { byPair } from "../by-part.ts";
import { silo } from "../parts.ts";
import { measureRange } from "./range.ts";

const { curve, fire, pattern, repeat, set, wait } = patterns;

/** The circles' radii, in px. A wider inner one would lose its bullets off screen, round a player at the edge. */
const INNER = 45;
const OUTER = 78;

/** Flies `turns` times round a circle. `way` is 1 for clockwise. */
const wheel = (way: number, radius: number, turns: number): Step[] => [
  set("lap", `${2 * Math.PI * radius} / $bulletSpeed`),
  curve(`${way * 360} / $lap`, `${turns} * $lap`),
  wait(`${turns} * $lap`),
];

/** A string that leaves along a tangent of a circle round the player, and follows `path` from where they touch. */
function string(way: number, radius: number, path: Step[]): Step[] {
  const crescent = {
    x: "$startX - $x",
    speed: "$bulletSpeed",
    does: [wait(`sqrt($range * $range - ${radius * radius}) / $bulletSpeed`), ...path],
  };
  return [
    measureRange,
    set("startX", "$x"),
    // For angles this small, the arcsine is about 60° times the ratio.
    fire({ ...crescent, aim: `${-way * 60} * min(1, ${radius} / $range)` }),
    repeat([1.2, 10.6], [wait("(28 - 8 * $rank) / $bulletSpeed"), fire({ ...crescent, sequence: 0 })]),
  ];
}

/** The wait lets both strings finish wheeling before the next pair arrives. */
const outer = [...string(-1, OUTER, wheel(-1, OUTER, 0.9)), wait([4.8, 3.2])];

/** The peck comes down the middle while the player is ringed. */
const ringAndPeck = pattern(string(1, INNER, wheel(1, INNER, 1.4)), outer, [
  wait(1.2),
  fire({ speed: "$bulletSpeed", look: "large" }),
]);

/** A circle of half the radius passes through the centre. */
const noose = pattern(string(1, INNER, [...wheel(1, INNER, 1.25), ...wheel(1, INNER / 2, 0.5)]), outer);

export const circling = attack({
  name: "circling",
  title: "Circling",
  share: 1.4,
  par: 12,
  does: [
    moves.keepDepth({ depth: 84, drift: [10, 20] }),
    ...byPair(silo, { whole: ringAndPeck, broken: noose, bulletSpeed: [76, 108], meanDelay: 0.6 }),
  ],
});
