/** What ordinary enemies' bullets do: one new idea for each stage, which its bosses then use in earnest. */
import { patterns, type Step } from "../../ai/index.ts";
import { ifFairFrom } from "../gates.ts";

const { accelerate, curve, fan, repeat, ring, set, turn, vanish, wait } = patterns;

/** How far a pod or a star flies before it acts, in px. No gun fires from this near, so it never acts on the player. */
const THROW = 44;

/** Slowing steadily to a stop takes twice as long as flying there would. */
const brake: Step[] = [accelerate(0, `${2 * THROW} / $bulletSpeed`), wait(`${2 * THROW} / $bulletSpeed`)];

/** Stage 1: stops, and bursts into a ring. */
export const POD: Step[] = [...brake, ring([5, 12], { relative: 0, speed: "$bulletSpeed" }), vanish()];

/** Stage 2: flies the arc of a circle that leads back to where the player was, then straight on. */
export const CRESCENT: Step[] = [
  set("drop", "max(60, max($playerY - $y, $y - $playerY))"),
  // Nearly the hypotenuse, with no square root.
  set("range", "$drop + ($playerX - $x) * ($playerX - $x) / (2 * $drop)"),
  // An arc is longer than its chord by about a sixth of the square of the angle between them, in radians.
  set("arc", "$range * (1 + $offset * $offset / 19700)"),
  curve("-2 * $offset * $bulletSpeed / $arc", "$arc / $bulletSpeed"),
];

/** Stage 3: stops, hangs, and dives at where the player is by then. */
export const STAR: Step[] = [...brake, wait([0.6, 0.3]), turn({ aim: 0 }), accelerate("$bulletSpeed", 0.3)];

/** Stage 5: fires to both sides as it comes. */
export const ORB: Step[] = [
  repeat([2, 5], [wait([1, 0.5]), ifFairFrom([fan(2, 130, { relative: 0, speed: [55, 90] })])]),
];
