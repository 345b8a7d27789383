/** A box of stars appears round the player, hangs, and closes. One wall has a door. */
import {
  attack,
  type Behaviour,
  guns,
  HEIGHT,
  patterns,
  type Step,
  WIDTH,
  withoutPart,
  withPart,
} from "../../../ai/index.ts";
import { ifFairFrom, unlessNegative } from "../../gates.ts";
import { gunpod } from "../parts.ts";
import { command } from "./squad.ts";

const { accelerate, fire, pattern, repeat, set, turn, vanish, wait } = patterns;

/** From the middle of the box to each wall, in px. */
const REACH = 60;
/** How many stars are left out on each side of the door's middle one. */
const DOOR = 1;

/** The star `$place` steps along the wall that faces `$wall`. It ends at the diagonal, so the box shrinks as a box. */
const star: Step[] = [
  set("along", `$place * ${REACH} / $stars`),
  set("starX", `$playerX + ${REACH} * sin($wall) + $along * cos($wall)`),
  set("starY", `$playerY - ${REACH} * cos($wall) + $along * sin($wall)`),
  ifFairFrom(
    [
      fire({
        x: "$starX - $x",
        y: "$starY - $y",
        absolute: "$wall",
        speed: 0,
        does: [
          wait([1, 0.6]),
          turn({ relative: 180 }),
          accelerate("$closing"),
          wait(`(${REACH} - max($along, -$along)) / $closing`),
          vanish(),
        ],
      }),
    ],
    "$starX",
    "$starY",
  ),
];

const wall = (steps: Step[]): Step[] => [
  set("place", "-$stars"),
  repeat("2 * $stars", [...steps, set("place", "$place + 1")]),
  set("wall", "$wall + 90"),
];

/** `door` is the direction of the wall that has it. It may read `$inward` and `$low`, so as never to face an edge. */
const box = (door: string): Behaviour =>
  guns.pattern(
    pattern([
      set("stars", "floor(3.4 + 2 * $rank)"),
      set("closing", [32, 50]),
      set("inward", `1 - 2 * floor($playerX / ${WIDTH / 2})`),
      set("low", `floor($playerY / ${HEIGHT / 2})`),
      set("wall", door),
      ...wall([unlessNegative(`max($place, -$place) - ${DOOR + 1}`, star)]),
      repeat(3, wall(star)),
    ]),
    { name: "box", windUp: 0.7, meanDelay: [4.4, 2.4], deviation: 0.1, minDelay: 2.4 },
  );

export const lockdown = attack({
  name: "lockdown",
  title: "Lockdown",
  par: 12,
  mind: { states: command.states },
  does: [
    withPart(gunpod.name, box("90 * $inward")),
    // Without the pods the box stands on a corner, and the way out is a diagonal.
    withoutPart(gunpod.name, box("(135 - 90 * $low) * $inward")),
  ],
});
