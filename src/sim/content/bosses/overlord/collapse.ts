/** It breathes in. Sparks gather along the screen's edges and fall into it, in turning arms, so they come from behind. */
import { attack, guns, HEIGHT, moves, patterns, WIDTH } from "../../../ai/index.ts";
import { ifFairFrom } from "../../gates.ts";

const { accelerate, fan, fire, pattern, random, repeat, set, vanish, wait } = patterns;

/** How far inside the edge a spark gathers, in px. */
const INSET = 5;
/** How long it hangs there, and then takes to gather way, in seconds. */
const HANG = 0.6;
const GATHER = 0.8;
/** A spark is swallowed this near the centre, in px. */
const THROAT = 14;

/** How far it is from the boss to the edge, `$ray` degrees clockwise from straight up. */
const TO_SIDE = `${WIDTH / 2 - INSET} / max(0.01, max(sin($ray), -sin($ray)))`;
const TO_END = `1 / max(0.001, max(cos($ray) / ($y - ${INSET}), -cos($ray) / (${HEIGHT - INSET} - $y)))`;

const spark = [
  set("far", `min(${TO_SIDE}, ${TO_END})`),
  set("across", "$far * sin($ray)"),
  set("down", "-$far * cos($ray)"),
  ifFairFrom(
    [
      fire({
        x: "$across",
        y: "$down",
        absolute: "$ray + 180",
        speed: 1,
        does: [
          wait(HANG),
          accelerate("$pull", GATHER),
          wait(`($far - ${THROAT}) / $pull + ${GATHER / 2}`),
          vanish(),
        ],
      }),
    ],
    "($x + $across)",
    "($y + $down)",
  ),
];

/** A length of each arm, and then a break to slip through. */
const breath = pattern([
  set("pull", [42, 68]),
  set("arms", "floor(5.5 + 4 * $rank)"),
  set("ray", random(0, 360)),
  set("way", "$side"),
  repeat(2, [
    repeat(5, [
      repeat(4, [
        repeat("$arms", [...spark, set("ray", "$ray + 360 / $arms")]),
        set("ray", "$ray + 2.5 * $way"),
        wait(0.12),
      ]),
      set("ray", "$ray + 13 * $way"),
      wait([0.8, 0.35]),
    ]),
    set("way", "-$way"),
  ]),
]);

/** No spark gathers near the player, so this keeps a plane from sheltering at the edge. */
const flare = pattern([fan("1 + 2 * floor(0.6 + $rank)", 24, { speed: [65, 100], look: "large" })]);

export const collapse = attack({
  name: "collapse",
  // Translators: As of a star.
  title: "Collapse",
  noContinues: true,
  share: 1.3,
  par: 20,
  does: [
    moves.station(() => ({ x: WIDTH / 2, y: 140 }), { speed: 90 }),
    guns.pattern(breath, { name: "breath", windUp: 0.6, meanDelay: 0.6, deviation: 0 }),
    guns.pattern(flare, { name: "flare", windUp: 0.4, meanDelay: [3.4, 2.2], deviation: 0.1 }),
  ],
});
