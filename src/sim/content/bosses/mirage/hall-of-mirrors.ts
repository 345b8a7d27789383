/** The screen's edges are mirrors. Strings of stars glance off them, and one of each throw is banked at the player. */
import { attack, moves, type Pattern, patterns, type Step, WIDTH } from "../../../ai/index.ts";
import { byPair, type Side } from "../by-part.ts";
import { gunpod } from "../parts.ts";

const { accelerate, fire, pattern, repeat, set, turn, wait } = patterns;

/** How far in from the edge a star turns, in px, and how long it glints there, in seconds. */
const INSET = 5;
const GLINT = 0.1;
/** No string flies flatter than this: px across for each px down. */
const FLATTEST = 4;

const mirrorOn = (side: number): number => WIDTH / 2 + side * (WIDTH / 2 - INSET);

/** The arctangent of `$slope` in degrees, to within half a degree. Formulas have none of their own. */
const LEAN = "458.4 * $slope / (3 + sqrt(25 + 26.67 * $slope * $slope))";

/** Flies to the mirror on one side, and leaves it at the angle at which it came. */
const glance = (side: number): Step[] => [
  wait(`${side} * (${mirrorOn(side)} - $x) / ($bulletSpeed * sin($lean))`),
  accelerate(0),
  wait(GLINT),
  turn({ absolute: `180 + ${side} * $lean` }),
  accelerate("$bulletSpeed"),
];

/** The first string is aimed at the player's reflection. Each of the others is `apart` degrees flatter. */
const banked = (side: Side, apart: number): Step[] => [
  set("slope", `min(${FLATTEST}, ${side} * (${2 * mirrorOn(side)} - $playerX - $x) / max(1, $playerY - $y))`),
  set("first", `max(15, ${LEAN})`),
  repeat(
    [3, 6],
    [
      set("lean", "$first"),
      repeat(
        [2, 3.4],
        [
          fire({
            absolute: `180 - ${side} * $lean`,
            speed: "$bulletSpeed",
            does: [...glance(side), ...glance(-side), ...glance(side)],
          }),
          set("lean", `$lean + ${apart} * (72 - $lean) / 40`),
        ],
      ),
      wait("11 / $bulletSpeed"),
    ],
  ),
];

/** With both gun pods it throws at each mirror in turn. With one lost it throws at both at once, and rests longer. */
const inTurn: Pattern = pattern([...banked(-1, 14), wait([1.4, 0.7]), ...banked(1, 14), wait([1, 0.3])]);
const together: Pattern = pattern(banked(-1, 18), [...banked(1, 18), wait([2.6, 1.4])]);

export const hallOfMirrors = attack({
  name: "hallOfMirrors",
  title: "Hall of Mirrors",
  minLevel: "hard",
  idleParts: [gunpod.name],
  does: [
    moves.sway({ depth: 86, swing: 20, speed: 50 }),
    ...byPair(gunpod, {
      whole: inTurn,
      broken: together,
      bulletSpeed: [75, 125],
      meanDelay: 0.4,
      windUp: 0.4,
    }),
  ],
});
