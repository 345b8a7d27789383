/** A slanted blade is drawn above the player, hangs for a moment, and drops. It cannot be threaded, only left. */
import { attack, type Behaviour, guns, patterns, withoutPart, withPart } from "../../../ai/index.ts";
import { ifFairFrom } from "../../gates.ts";
import { cannon, gunpod } from "../parts.ts";
import { hover, potShots } from "./shared.ts";

const { accelerate, fire, pattern, repeat, set, wait } = patterns;

/** Between a blade's comets, in px: too little to pass through. */
const GRAIN = 9;
/** How much lower each column of the blade reaches than the one before, in px. */
const SLANT = 4.5;
/** How far down the screen the blade's back hangs, in px. */
const HANG_DEPTH = 160;
/** The time that each column takes to draw, in seconds: two ticks. */
const STROKE = 1 / 30;

/** One column, from the cutting edge up to the back. All the columns wait for the last, and drop as one. */
const column = [
  set("bladeX", `$middle + $hand * ${GRAIN} * ($column - ($columns - 1) / 2)`),
  set("bladeY", `${HANG_DEPTH} + ${SLANT} * $column`),
  repeat(`1 + floor($column * ${SLANT} / ${1.5 * GRAIN})`, [
    ifFairFrom(
      [
        fire({
          x: "$bladeX - $x",
          y: "$bladeY - $y",
          absolute: "180 - $hand * $lean",
          speed: 1,
          does: [wait(`$hang + ($columns - $column) * ${STROKE}`), accelerate([130, 200], 0.7)],
        }),
      ],
      "$bladeX",
      "$bladeY",
    ),
    set("bladeY", `$bladeY - ${1.5 * GRAIN}`),
  ]),
  set("column", "$column + 1"),
  wait(STROKE),
];

/** Left-handed and right-handed blades in turn. Each falls `lean` degrees from upright, at where the player was. */
const blades = (lean: number): Behaviour =>
  guns.pattern(
    pattern([
      set("lean", lean),
      set("hand", "$side"),
      set("hang", [0.8, 0.5]),
      set("columns", "floor(5.5 + 6 * $rank)"),
      repeat(2, [
        set("middle", `$playerX - $hand * ($playerY - ${HANG_DEPTH}) * sin($lean) / cos($lean)`),
        set("column", 0),
        repeat("$columns", column),
        set("hand", "-$hand"),
        wait([1.5, 0.5]),
      ]),
    ]),
    { name: "blades", meanDelay: [0.8, 0.3], deviation: 0 },
  );

export const guillotine = attack({
  name: "guillotine",
  title: "Guillotine",
  idleParts: [cannon.name, gunpod.name],
  // The cannons are the blade's guides. Without them it slices in from one side, then from the other.
  does: [hover, withPart(cannon.name, blades(0)), withoutPart(cannon.name, blades(20)), potShots],
});
