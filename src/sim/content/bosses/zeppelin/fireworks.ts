/** Shells burst into a ring of pods, and each pod bursts again. A side with no gun pod sends up willows, which droop. */
import { attack, moves, patterns, type Step } from "../../../ai/index.ts";
import { bySide, type Side } from "../by-part.ts";
import { gunpod } from "../parts.ts";

const { accelerate, drift, fan, fire, random, ring, vanish, wait } = patterns;

const fuse = (seconds: number, ...burst: Step[]): Step[] => [
  accelerate(8, seconds),
  wait(seconds),
  ...burst,
  vanish(),
];

/** Sparks that burn out where they stop. */
const halo = ring([10, 20], { speed: 60, does: fuse(0.8) });

/** The spent rocket comes down at the player. */
const stick = fire({ speed: "$bulletSpeed * 1.6", look: "dart" });
const crackle = fan([2, 5], [14, 8], { relative: 0, speed: "$bulletSpeed" });
const chrysanthemum = fuse(1.1, halo, ring([5, 8], { speed: 90, does: fuse(0.9, crackle) }), stick);

const droop = [accelerate(10, 1.4), drift({ y: "$bulletSpeed * 1.2" }, 1.8)];
const willow = fuse(1.1, ring([6, 14], { speed: 110, does: droop }), stick);

const launch = (side: Side, intact: boolean): Step[] => [
  wait(side < 0 ? 0 : [2.2, 1.2]),
  fire({
    y: 4,
    absolute: random(180 - side * 12, 180 - side * 48),
    speed: random(140, 180),
    does: intact ? chrysanthemum : willow,
  }),
];

export const fireworks = attack({
  name: "fireworks",
  title: "Fireworks",
  share: 0.85,
  par: 13,
  idleParts: [gunpod.name],
  does: [
    moves.sway({ depth: 94, swing: 30, speed: 55 }),
    ...bySide(gunpod, launch, { bulletSpeed: [42, 72], meanDelay: [2.2, 1.2] }),
  ],
});
