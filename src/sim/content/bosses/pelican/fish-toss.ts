/** A fountain: jets of drops are lobbed up, and arc down with lanes between them. */
import { attack, moves, patterns, type Step } from "../../../ai/index.ts";
import { byPair } from "../by-part.ts";
import { gunpod } from "../parts.ts";

const { drift, pattern, repeat, set, stack, wait } = patterns;

/** How fast a drop is thrown up, in px a second, and how fast it gains speed on the way down. */
const THROW = 145;
const GRAVITY = 170;
/** About how long a drop takes to come down to the player, in seconds. */
const FLIGHT = `(${THROW} + $bulletSpeed) / ${GRAVITY} + ($playerY - $y + (${THROW * THROW} - $bulletSpeed * $bulletSpeed) / ${2 * GRAVITY}) / $bulletSpeed`;

const lob = [
  drift({ y: -THROW }),
  wait(0.02),
  drift({ y: "$bulletSpeed" }, `(${THROW} + $bulletSpeed) / ${GRAVITY}`),
];

/** Jets that come down `lane` px apart, centred `lean` px to the right of the boss. */
const toss = (jets: number, lane: patterns.Value, lean: patterns.Value): Step[] => [
  set("flight", `max(2.5, ${FLIGHT})`),
  set("lane", lane),
  set("lean", lean),
  set("start", "$x"),
  repeat(
    [2, 8],
    [
      stack(jets, "$lane / $flight", {
        absolute: 90,
        speed: `($start - $x + $lean - $lane * ${(jets - 1) / 2}) / $flight`,
        does: lob,
      }),
      wait(0.14),
    ],
  ),
];

/** Each toss comes down in the lanes of the one before, and a last jet finds a plane that has sat through both. */
const fountain = pattern([
  ...toss(7, [116, 64], 0),
  wait([1.3, 0.9]),
  ...toss(6, [116, 64], 0),
  wait(0.6),
  ...toss(1, 0, "$playerX - $x"),
]);

const atThePlayer = pattern(toss(3, [120, 70], "$playerX - $x"));

export const fishToss = attack({
  name: "fishToss",
  title: "Fish Toss",
  par: 12,
  does: [
    moves.sway({ depth: 116, swing: 50, speed: 55 }),
    ...byPair(gunpod, {
      whole: fountain,
      broken: atThePlayer,
      bulletSpeed: [65, 110],
      meanDelay: [1.9, 1.1],
    }),
  ],
});
