/** Rings with one gap, which swell, linger and swell again. While the silo stands they wheel as they linger. */
import { attack, moves, type Pattern, patterns } from "../../../ai/index.ts";
import { byPart } from "../by-part.ts";
import { cannon, silo } from "../parts.ts";

const { accelerate, fan, pattern, set, turn, wait } = patterns;

/** 1 if the player is in the right half of the screen, else -1. Clockwise by this much is towards the middle. */
const INWARD = "(2 * floor($playerX / 120) - 1)";

/** A ring slows to a stop at this radius, in px. */
const RADIUS = 104;
const SWELL_SECONDS = 1.2;
const LINGER_SECONDS = 0.6;

const swell = [accelerate(0, SWELL_SECONDS), wait(SWELL_SECONDS)];
const linger = [wait(LINGER_SECONDS)];

/** Each bullet slides along its tangent to the line of the next but one, and faces outwards again. */
const wheel = [
  turn({ relative: "$inward * 90" }),
  accelerate(`${RADIUS / LINGER_SECONDS} * sin(2 * $apart) / cos(2 * $apart)`),
  ...linger,
  turn({ relative: "$inward * (2 * $apart - 90)" }),
];

/** A fan that all but closes, pointing away from its gap. The bullet at one end is aimed at the player. */
const song = (intact: boolean): Pattern =>
  pattern([
    set("notes", "floor(36 + 40 * $rank)"),
    set("gap", [44, 26]),
    set("apart", "(360 - $gap) / ($notes - 1)"),
    set("inward", INWARD),
    fan("$notes", "$apart", {
      aim: "180 + $inward * $gap / 2",
      speed: (2 * RADIUS) / SWELL_SECONDS,
      does: [...swell, ...(intact ? wheel : linger), accelerate("$bulletSpeed", 0.9)],
    }),
  ]);

export const whaleSong = attack({
  name: "whaleSong",
  title: "Whale Song",
  par: 10,
  idleParts: [cannon.name],
  does: [
    moves.keepDepth({ depth: 100, drift: 8 }),
    ...byPart(silo, song, { bulletSpeed: [52, 95], meanDelay: [2.8, 1.3] }),
  ],
});
