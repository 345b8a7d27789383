/** Each wing tip sweeps a stream of feathers inwards, so that every beat draws a pair of wings. */
import {
  attack,
  type Behaviour,
  moves,
  type Pattern,
  patterns,
  traits,
  withoutPart,
  withPart,
} from "../../../ai/index.ts";
import { barrage } from "../barrage.ts";
import { engine } from "../parts.ts";

const { curve, pattern, repeat, set, stack, wait } = patterns;

const WING_TIP = 62;

/** `outwards` is -1 for the left wing. Its feathers curl towards the middle by `curl` degrees a second. */
export const beats = (outwards: number, curl: number): Pattern =>
  pattern([
    set("stroke", 0),
    repeat(Number.POSITIVE_INFINITY, [
      repeat(8, [
        stack([1, 3], 4, {
          x: outwards * WING_TIP,
          absolute: `180 - ${outwards} * (${curl + 8} + 26 * cos($stroke))`,
          speed: "$bulletSpeed",
          does: curl ? [curve(outwards * curl, 2)] : undefined,
        }),
        set("stroke", "$stroke + 22.5"),
        wait([0.16, 0.11]),
      ]),
      wait([1.5, 0.35]),
    ]),
  ]);

function wing(side: "left" | "right"): Behaviour[] {
  const outwards = side === "left" ? -1 : 1;
  const part = { kind: engine.name, side };
  const options = { bulletSpeed: [60, 105], once: true, windUp: 0.5 } as const;
  return [
    withPart(part, barrage(beats(outwards, 0), options)),
    withoutPart(part, barrage(beats(outwards, 24), options)),
  ];
}

export const wingbeat = attack({
  name: "wingbeat",
  title: "Wingbeat",
  share: 1.1,
  does: [
    moves.sway({ depth: 96, swing: 36, speed: 42 }),
    traits.needsEngines(engine.name),
    ...wing("left"),
    ...wing("right"),
  ],
});
