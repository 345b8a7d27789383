/** Big slow pods, which drift to a stop and burst into rings. */
import { attack, moves, patterns, type Step } from "../../../ai/index.ts";
import { byPair } from "../by-part.ts";
import { gunpod } from "../parts.ts";

const { accelerate, fan, fire, pattern, ring, vanish, wait } = patterns;

const burstAfter = (seconds: number): Step[] => [
  accelerate(12, seconds),
  wait(seconds),
  ring([9, 13], { speed: "$bulletSpeed" }),
  vanish(),
];

const pair = pattern([
  fan(2, 70, { absolute: 180, y: 12, speed: 90, does: burstAfter(1.6) }),
  wait([1.4, 0.8]),
]);

/** It goes about halfway to the player, so that the ring has opened by the time it arrives. */
const spat = pattern([fire({ y: 12, speed: "max(30, ($playerY - $y) * 0.5)", does: burstAfter(1.6) })]);

export const fullPouch = attack({
  name: "fullPouch",
  title: "Full Pouch",
  par: 10,
  does: [
    moves.sway({ depth: 86, swing: 50, speed: 45 }),
    ...byPair(gunpod, { whole: pair, broken: spat, bulletSpeed: [48, 85], meanDelay: [2, 1.4] }),
  ],
});
