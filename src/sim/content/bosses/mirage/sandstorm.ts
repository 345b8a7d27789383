/** A sky full of sand, all blown to and fro by one wind. */
import { attack, guns, moves, type Pattern, patterns, WIDTH } from "../../../ai/index.ts";
import { byPair } from "../by-part.ts";
import { engine, gunpod } from "../parts.ts";

const { accelerate, drift, pattern, repeat, set, stack, wait } = patterns;

/** The wind changes this often, in seconds. */
const GUST = 0.4;

/** The gun and every grain keep `$wind` in step, so that the whole sky moves as one. */
const nextGust = [wait(GUST), set("wind", "$wind + 30")];

/** The seconds that a row of grains takes to spread out. */
const SPREAD = 1.2;

/** With a `whirl`, the wind goes right round, so that the sand stalls and then rushes down. */
function storm(whirl: number): Pattern {
  const wind = { x: "(40 + 25 * $rank) * sin($wind)", y: `$bulletSpeed * (1 + ${whirl} * cos($wind))` };
  const blown = [accelerate(0, SPREAD), repeat(Number.POSITIVE_INFINITY, [drift(wind, GUST), ...nextGust])];
  return pattern([
    set("wind", 0),
    set("lane", [94, 37]),
    set("stagger", 0.25),
    repeat(Number.POSITIVE_INFINITY, [
      set("grains", "floor(320 / $lane) + 1"),
      stack("$grains", `$lane * 2 / ${SPREAD}`, {
        absolute: 90,
        y: 16,
        speed: `(${WIDTH / 2} - $x + $lane * ($stagger - ($grains - 1) / 2)) * 2 / ${SPREAD}`,
        does: blown,
      }),
      set("stagger", "-$stagger"),
      repeat([2.9, 1.3], nextGust),
    ]),
  ]);
}

export const sandstorm = attack({
  name: "sandstorm",
  title: "Sandstorm",
  idleParts: [gunpod.name],
  does: [
    moves.keepDepth({ depth: 88, drift: 14 }),
    guns.single({ aim: "leading", windUp: 0.6, meanDelay: [5, 4], bulletSpeed: [80, 130], bullet: "dart" }),
    ...byPair(engine, {
      whole: storm(0),
      broken: storm(0.8),
      bulletSpeed: [48, 75],
      once: true,
      windUp: 0.7,
    }),
  ],
});
