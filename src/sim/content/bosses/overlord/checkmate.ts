/** It sets chess pieces down round the player. Each is drawn as the lines that it moves on, and then strikes along them. */
import { attack, guns, moves, patterns, type Step, WIDTH } from "../../../ai/index.ts";
import { ifFairFrom } from "../../gates.ts";
import { potShots } from "./shared.ts";

const { accelerate, pattern, repeat, ring, set, wait } = patterns;

/** The time that a piece takes to unfold, in seconds, and the distance between the comets of an arm, in px. */
const UNFOLD = 0.3;
const GRAIN = 8;
/** A piece is set above a plane that is lower than this, in px, and otherwise below it. */
const MIDFIELD = 200;

const ROOK = { arms: 4, turned: 0 };
const BISHOP = { arms: 4, turned: 45 };
const QUEEN = { arms: 8, turned: 0 };

/** Sets a piece so many px from the player, towards the middle of the field, where one of its lines gives check. */
function move({ arms, turned }: typeof ROOK, across: number, along: number): Step[] {
  const arm = ring(arms, {
    x: "$squareX - $x",
    y: "$squareY - $y",
    absolute: turned,
    speed: `${(2 * GRAIN) / UNFOLD} * $place`,
    does: [
      accelerate(0, UNFOLD),
      wait(`${UNFOLD} + $hang`),
      accelerate("(70 + 50 * $rank) * (0.8 + 0.1 * $place)", 0.6),
    ],
  });
  return [
    set("squareX", `$playerX - ${across} * (2 * floor($playerX / ${WIDTH / 2}) - 1)`),
    set("squareY", `$playerY - ${along} * (2 * floor($playerY / ${MIDFIELD}) - 1)`),
    set("place", 1),
    ifFairFrom([repeat([2.5, 4], [arm, set("place", "$place + 1")])], "$squareX", "$squareY"),
    wait([1.3, 0.6]),
  ];
}

const game = pattern([
  set("hang", [0.9, 0.55]),
  ...move(ROOK, 0, 130),
  ...move(BISHOP, 90, 90),
  ...move(ROOK, 110, 0),
  ...move(BISHOP, 70, 70),
  ...move(QUEEN, 0, 115),
]);

export const checkmate = attack({
  name: "checkmate",
  title: "Checkmate",
  minLevel: "hard",
  does: [
    moves.sway({ depth: 96, swing: 24, speed: 60 }),
    guns.pattern(game, { name: "pieces", meanDelay: [1, 0.5], deviation: 0 }),
    potShots,
  ],
});
