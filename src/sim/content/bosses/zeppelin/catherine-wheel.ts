/** Orbs spin out spirals. The bay pins a pair beside the ribs; without it, they come loose and roll at the player. */
import { attack, moves, type Pattern, patterns, type Step } from "../../../ai/index.ts";
import { byPart, type Side } from "../by-part.ts";
import { bay } from "../parts.ts";

const { accelerate, curve, fire, pattern, repeat, ring, set, vanish, wait } = patterns;

const BURN_SECONDS = 2.4;

function spin(side: Side, arms: patterns.Value): Step[] {
  return [
    set("beat", [0.2, 0.1]),
    repeat(`${BURN_SECONDS} / $beat`, [
      ring(arms, { speed: "$bulletSpeed", sequence: `${side * 120} * $beat` }),
      wait("$beat"),
    ]),
    vanish(),
  ];
}

const pinned = (side: Side): Step =>
  fire({
    x: side * 26,
    absolute: 180 - side * 35,
    speed: 150,
    does: [accelerate(0, 0.8), wait(0.8), ...spin(side, [2, 4])],
  });

/** The pin that held a loose wheel flies at the player. */
const pin = fire({ speed: "$bulletSpeed * 2", look: "dart" });

const loose = (side: Side): Step =>
  fire({
    x: side * 26,
    aim: -side * 45,
    speed: 70,
    does: [accelerate(22, 0.6), curve(side * 35, BURN_SECONDS), wait(0.6), ...spin(side, [3, 5])],
  });

const wheels = (intact: boolean): Pattern =>
  pattern(
    intact
      ? [pinned(-1), pinned(1), wait(BURN_SECONDS)]
      : [pin, loose(-1), wait([4.4, 3.2]), pin, loose(1), wait(BURN_SECONDS)],
  );

export const catherineWheel = attack({
  name: "catherineWheel",
  // Translators: A firework that spins.
  title: "Catherine Wheel",
  form: 2,
  par: 11,
  does: [
    moves.sway({ depth: 94, swing: 0, speed: 55 }),
    ...byPart(bay, wheels, { bulletSpeed: [44, 72], meanDelay: [2, 0.8] }),
  ],
});
