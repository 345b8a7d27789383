/** All that it swallowed comes out again: a sunflower of sparks that fills the sky, and rays that flash between them. */
import { attack, guns, moves, patterns, WIDTH } from "../../../ai/index.ts";

const { accelerate, fire, pattern, repeat, set, wait } = patterns;

/** Seeds that are this many degrees apart spread as evenly as can be, so there is always a way between them. */
const GOLDEN_ANGLE = 137.508;
/** Each seed bursts out at this speed, in px a second, and has slowed to its drift after this many seconds. */
const BURST = { speed: 150, seconds: 0.7 };

const seed = (look: "small" | "large") =>
  fire({
    sequence: GOLDEN_ANGLE,
    speed: BURST.speed,
    look,
    does: [accelerate("$drift", BURST.seconds)],
  });

/** It comes in pulses, each with a rim of large seeds. */
const sunflower = pattern([
  set("drift", [42, 66]),
  repeat([21, 34], [seed("large")]),
  wait(0.4),
  repeat([16, 44], [seed("small"), seed("small"), seed("small"), wait([0.17, 0.07])]),
]);

export const supernova = attack({
  name: "supernova",
  title: "Supernova",
  noContinues: true,
  share: 1.5,
  par: 22,
  does: [
    moves.station(() => ({ x: WIDTH / 2, y: 140 }), { speed: 90 }),
    guns.pattern(sunflower, { name: "sunflower", meanDelay: [1, 0.4], deviation: 0 }),
    // With an odd number of rays, the middle one is on the player.
    guns.beam({
      aim: "player",
      beams: 7,
      spread: 360 / 7,
      beamWidth: 6,
      windUp: [1.5, 1.1],
      duration: 0.5,
      meanDelay: [5, 3.2],
      deviation: 0,
    }),
  ],
});
