/** Orbs spread across the sky and waver there. The columns that they pour down snake, with lanes to ride between. */
import { attack, moves, type Pattern, patterns } from "../../../ai/index.ts";
import { byPair } from "../by-part.ts";
import { engine, gunpod } from "../parts.ts";

const { accelerate, fire, pattern, repeat, set, vanish, wait } = patterns;

/** Between columns, in px. */
const LANE = 76;
/** The seconds between a column's bullets, and how many degrees of its wave each moves on. */
const BEAT = 0.15;
const WAVE_STEP = 15;

/** An orb's whole life. A speed that follows a cosine swings it `$swing` px each way. */
const pour = [
  accelerate(0, 0.8),
  wait(0.8),
  set("wave", 0),
  repeat(
    [18, 36],
    [
      accelerate(`$swing * ${(WAVE_STEP * Math.PI) / 180 / BEAT} * cos($wave)`),
      fire({ absolute: 180, speed: "$bulletSpeed" }),
      set("wave", `$wave + ${WAVE_STEP}`),
      wait(BEAT),
    ],
  ),
  vanish(),
];

/** One column starts `offset` px from the player. With a `neighbour` of -1, each swings against the one beside it. */
export const columns = (swing: number, neighbour: number, offset: number): Pattern =>
  pattern([
    set("swing", swing),
    set("column", `($playerX + ${offset + 14}) % ${LANE} - 14`),
    repeat(4, [
      fire({ absolute: 90, y: 24, speed: "($column - $x) * 2.5", does: pour }),
      set("column", `$column + ${LANE}`),
      set("swing", `$swing * ${neighbour}`),
    ]),
    wait([3.8, 5.4]),
  ]);

export const heatHaze = attack({
  name: "heatHaze",
  title: "Heat Haze",
  idleParts: [gunpod.name],
  does: [
    moves.keepDepth({ depth: 86, drift: 0 }),
    ...byPair(engine, {
      whole: columns(36, 1, 30),
      broken: columns(19, -1, 0),
      bulletSpeed: [54, 112],
      meanDelay: [1.2, 0.5],
    }),
  ],
});
