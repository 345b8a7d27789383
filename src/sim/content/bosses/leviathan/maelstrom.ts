/** A whirlpool of long curving arms. It turns one way while a gun pod is left, and after that it keeps reversing. */
import { attack, moves, type Pattern, patterns, type Step } from "../../../ai/index.ts";
import { byPart, type Side } from "../by-part.ts";
import { cannon, gunpod } from "../parts.ts";

const { curve, fire, pattern, repeat, ring, set, wait } = patterns;

/** How fast the arms go round, in degrees a second. */
const SPIN = 22;

/** A length of each arm, and then a break to slip through. */
function whirl(way: Side, lengths: number): Step {
  const arms = ring([3, 8], {
    absolute: "$angle",
    speed: "$bulletSpeed",
    does: [curve(`${-way * 0.45} * $bulletSpeed`, "220 / $bulletSpeed")],
  });
  const turnFor = (px: number): Step[] => [
    set("angle", `$angle + ${way * SPIN * px} / $bulletSpeed`),
    wait(`${px} / $bulletSpeed`),
  ];
  return repeat(lengths, [repeat([4, 8], [arms, ...turnFor(11)]), ...turnFor(30)]);
}

/** Thrown at the player as the tide turns. */
const spout = fire({ speed: "$bulletSpeed * 1.3", look: "large" });

export const whirlpool = (intact: boolean): Pattern =>
  pattern([
    set("angle", "360 * $rand"),
    ...(intact ? [whirl(1, 12)] : [whirl(-1, 2), spout, wait(0.7), whirl(1, 2), spout]),
  ]);

export const maelstrom = attack({
  name: "maelstrom",
  title: "Maelstrom",
  par: 14,
  idleParts: [cannon.name],
  does: [
    moves.sway({ depth: 112, swing: 0, speed: 55 }),
    ...byPart(gunpod, whirlpool, { bulletSpeed: [58, 100], meanDelay: 0.7 }),
  ],
});
