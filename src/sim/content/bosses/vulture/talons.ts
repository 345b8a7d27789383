/** It swoops across the screen, and rakes at the player with three long claws abreast. */
import { attack, type Pattern, patterns } from "../../../ai/index.ts";
import { byPair } from "../by-part.ts";
import { silo } from "../parts.ts";
import { passes } from "../passes.ts";
import { measureRange } from "./range.ts";

const { curve, pattern, repeat, row, set, wait } = patterns;

/** How far off the line to the player hooked claws start, in degrees. */
const HOOK = 22;

/** Each claw is a line of bullets at rising speeds, so it draws out as it comes. */
const rakes = (shot: patterns.Shot): Pattern =>
  pattern([
    wait([0.6, 0.3]),
    repeat(
      [1, 1.6],
      [
        measureRange,
        set("pace", "$bulletSpeed * 0.7"),
        repeat(
          [1.6, 10],
          [row(3, [64, 34], { ...shot, speed: "$pace" }), set("pace", "$pace + $bulletSpeed * 0.07")],
        ),
        wait([1.1, 0.7]),
      ],
    ),
  ]);

/** An arc that turns through twice the angle that it started off by comes back to the line at the player. */
const hooked = {
  aim: `$side * ${-HOOK}`,
  does: [curve(`$side * ${2 * HOOK} * $pace / $range`, "1.3 * $range / $pace")],
};

export const talons = attack({
  name: "talons",
  title: "Talons",
  par: 12,
  idleParts: [silo.name],
  mind: passes({
    speed: [90, 130],
    depth: 76,
    dip: 44,
    rest: [2.6, 1.4],
    does: byPair(silo, {
      whole: rakes({ look: "dart" }),
      broken: rakes(hooked),
      bulletSpeed: [76, 124],
      once: true,
    }),
  }),
});
