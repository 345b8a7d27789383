/** It hunts by ear. Its feathers drift while the plane is quiet, and rush while it moves. */
import { attack, moves, type Pattern, patterns, type Step } from "../../../ai/index.ts";
import { byPart } from "../by-part.ts";
import { silo } from "../parts.ts";

const { accelerate, fan, pattern, repeat, set, wait } = patterns;

/** How long a feather listens before it changes speed, in seconds. */
const LISTEN = 0.2;
/** A plane this fast, in px a second, makes all the noise that there is to make. */
const LOUDEST = 110;
/** How far from its centre each ear is, in px. */
const EAR = 30;

const MOVED =
  "sqrt(($playerX - $heardX) * ($playerX - $heardX) + ($playerY - $heardY) * ($playerY - $heardY))";

/** In silence a feather keeps the share `hush` of its speed. */
const listen = (hush: number): Step =>
  repeat(Number.POSITIVE_INFINITY, [
    set("heardX", "$playerX"),
    set("heardY", "$playerY"),
    wait(LISTEN),
    accelerate(`$bulletSpeed * (${hush} + ${1 - hush} * min(1, ${MOVED} / ${LOUDEST * LISTEN}))`, LISTEN),
  ]);

/** Each ear in turn sends an arc, whose middle feather is aimed at the player. */
const echoes = (hush: number): Pattern =>
  pattern(
    [-1, 1].flatMap((side) => [
      fan("1 + 2 * floor(3 + 4 * $rank)", [20, 12], {
        x: side * EAR,
        y: 10,
        speed: `$bulletSpeed * ${hush}`,
        does: [listen(hush)],
      }),
      wait([1.2, 0.65]),
    ]),
  );

export const keenEars = attack({
  name: "keenEars",
  title: "Keen Ears",
  minLevel: "hard",
  share: 1.1,
  idleParts: [silo.name],
  does: [
    moves.sway({ depth: 88, swing: 16, speed: 40 }),
    // With no silo left its feathers are never quite as slow.
    ...byPart(silo, (intact) => echoes(intact ? 0.35 : 0.5), { bulletSpeed: [95, 140], meanDelay: 0.2 }),
  ],
});
