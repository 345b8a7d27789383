/** Waves run down past the player, die at the foot of the screen, and are dragged back. Each is dodged twice. */
import { attack, HEIGHT, moves, type Pattern, patterns, type Step, WIDTH } from "../../../ai/index.ts";
import { ifFairFrom } from "../../gates.ts";
import { byPart } from "../by-part.ts";
import { cannon, gunpod } from "../parts.ts";

const { accelerate, fire, pattern, repeat, set, turn, vanish, wait } = patterns;

/** Where a wave rises and where it dies, in px down the screen. */
const RISES = 176;
const SHORE = HEIGHT - 10;
/** How long a wave takes to rise, to slow to a stop, and to gather way again, in seconds. */
const SWELL = 0.6;
const SLACK = 1;
/** Between a crest's stars, in px: too little to pass through. */
const GRAIN = 9;

/** The ebb runs `slant` degrees off straight up, one way for one wave and the other way for the next. */
const tide = (slant: number): Step[] => [
  accelerate("$bulletSpeed", SWELL),
  wait(`${SHORE - RISES} / $bulletSpeed - ${(SLACK - SWELL) / 2}`),
  accelerate(0, SLACK),
  wait(SLACK + 0.3),
  turn({ absolute: `$way * ${slant}` }),
  accelerate("$bulletSpeed * 0.7", SLACK),
  wait(`${SHORE - RISES} / ($bulletSpeed * 0.7) + ${SLACK / 2}`),
  vanish(),
];

/** A row of curved crests with gaps between them. One crest is over the player. */
const wave = (slant: number): Step[] => [
  set("crest", "$playerX % $pitch - $pitch"),
  repeat(`${WIDTH} / $pitch + 2`, [
    set("along", "(1 - $stars) / 2"),
    repeat("$stars", [
      set("across", `$crest + ${GRAIN} * $along`),
      ifFairFrom(
        [
          fire({
            x: "$across - $x",
            y: `${RISES} - 2 * $along * $along - $y`,
            absolute: 180,
            speed: 1,
            does: tide(slant),
          }),
        ],
        "$across",
        `${RISES}`,
      ),
      set("along", "$along + 1"),
    ]),
    set("crest", "$crest + $pitch"),
  ]),
];

/** Its gun pods keep the ebb nearly straight. Without them it is a rip, which runs further aslant. */
const surf = (intact: boolean): Pattern =>
  pattern([
    set("pitch", [96, 76]),
    set("stars", "floor(3.5 + 2 * $rank)"),
    set("way", "$side"),
    repeat(2, [
      ...wave(intact ? 10 : 24),
      set("way", "-$way"),
      wait([1.2, 0.7]),
      // Spray from the bow reaches a plane that sits too near for a wave to rise.
      fire({ y: 60, speed: "$bulletSpeed", look: "large" }),
      wait([1.3, 0.8]),
    ]),
  ]);

export const undertow = attack({
  name: "undertow",
  title: "Undertow",
  minLevel: "hard",
  share: 1.4,
  par: 18,
  idleParts: [cannon.name, gunpod.name],
  does: [
    moves.sway({ depth: 104, swing: 0, speed: 55 }),
    ...byPart(gunpod, surf, { bulletSpeed: [60, 100], meanDelay: 0.2 }),
  ],
});
