/** Rows of bombs right across the screen. Their gaps make a winding road. */
import { attack, moves, type Pattern, patterns, type Step, traits, WIDTH } from "../../../ai/index.ts";
import { byPair } from "../by-part.ts";
import { engine, gunpod } from "../parts.ts";

const { accelerate, drift, fire, pattern, random, repeat, set, wait } = patterns;

/** Between neighbouring bombs, in px. */
const SPACING = 18;
/** About the furthest that a gap opens from the player, in px. */
const STRAY = 46;

/** The bombs on one side of the gap. Each slides out to its `$column` in a second, while it starts to fall. */
const halfRow = (outwards: number, slope: number): Step[] => [
  set("column", `$road + ${outwards} * $gap / 2`),
  repeat(`${outwards < 0 ? "$column" : `(${WIDTH} - $column)`} / ${SPACING} + 0.5`, [
    fire({
      absolute: 90,
      speed: "($column - $x) * 2",
      y: 14,
      does: [
        accelerate(0, 1),
        drift({ y: "$bulletSpeed" }, `1.2 + $list * ${slope} * ($column - ${WIDTH / 2}) / $bulletSpeed`),
      ],
    }),
    set("column", `$column + ${outwards * SPACING}`),
  ]),
];

/** The road moves on by `bend` degrees of its wave with each row. Rows lean by turns, more with more `slope`. */
const carpet = (bend: number, slope: number): Pattern =>
  pattern([
    set("gap", [92, 58]),
    set("wave", 0),
    // It bends away from the player first.
    set("away", `max(-1, min(1, (${WIDTH / 2 + 0.01} - $playerX) * 1000))`),
    set("list", 1),
    repeat(Number.POSITIVE_INFINITY, [
      set("road", `${WIDTH / 2} + 56 * $away * sin($wave)`),
      set(
        "road",
        `max($playerX - ${STRAY}, min($road, $playerX + ${STRAY})) + ${random(-SPACING / 2, SPACING / 2)}`,
      ),
      ...halfRow(-1, slope),
      ...halfRow(1, slope),
      set("wave", `$wave + ${bend}`),
      set("list", "-$list"),
      wait([1.8, 1.05]),
    ]),
  ]);

export const carpetRun = attack({
  name: "carpetRun",
  // Translators: As in carpet bombing.
  title: "Carpet Run",
  idleParts: [gunpod.name],
  does: [
    moves.sway({ depth: 88, swing: 20, speed: 42 }),
    traits.needsEngines(engine.name),
    ...byPair(engine, {
      whole: carpet(35, 0),
      broken: carpet(55, 0.3),
      bulletSpeed: [55, 90],
      once: true,
      windUp: 0.7,
    }),
  ],
});
