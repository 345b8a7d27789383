/** Feathers sweep in from both wings and cross. Those of a wing that has its silo then swing back, and cross again. */
import { attack, guns, moves, patterns, type Step } from "../../../ai/index.ts";
import { bySide, type Side } from "../by-part.ts";
import { silo } from "../parts.ts";

const { curve, repeat, set, stack, wait } = patterns;

/** Each wing's feather tips, and how far out from straight down each one throws, in degrees. */
const TIPS = [
  { x: 63, y: -15, out: 50 },
  { x: 59, y: 21, out: 32 },
  { x: 35, y: 42, out: 14 },
];
/** A feather turns through this many degrees while it flies this many px. */
const ARC = { degrees: 70, px: 130 };

const ARC_SECONDS = `${ARC.px} / $bulletSpeed`;
const bend = (side: number): Step[] => [
  curve(`${side * ARC.degrees} / (${ARC_SECONDS})`, ARC_SECONDS),
  wait(ARC_SECONDS),
];

function wingbeat(side: Side, intact: boolean): Step[] {
  const does = intact ? [...bend(side), wait("50 / $bulletSpeed"), ...bend(-side)] : bend(side);
  const throws = TIPS.flatMap(({ x, y, out }) => [
    stack([2, 5], 6, {
      x: side * x,
      y,
      absolute: `180 - ${side} * (${out} + $spread)`,
      speed: "$bulletSpeed",
      does,
    }),
    wait(0.12),
  ]);
  return [set("spread", -16), repeat(3, [...throws, set("spread", "$spread + 17"), wait([2.8, 0.8])])];
}

export const featherStorm = attack({
  name: "featherStorm",
  title: "Feather Storm",
  form: 2,
  size: [96, 56],
  par: 13,
  does: [
    moves.keepDepth({ depth: 88, drift: [12, 24] }),
    moves.watchPlayer(),
    guns.single({ windUp: 0.5, meanDelay: [4.5, 2.5], bulletSpeed: [80, 130], bullet: "dart" }),
    ...bySide(silo, wingbeat, { bulletSpeed: [62, 105], meanDelay: 0.3 }),
  ],
});
