import type { Behaviour } from "../../src/sim/ai/index.ts";
import { fly, guns, moves, patterns, place } from "../../src/testing/index.ts";
import { doing, type Entry } from "./entry.ts";

const STEADY = { meanDelay: 2.5, deviation: 0, bulletSpeed: 240 };

const VOLLEY = patterns.pattern([
  patterns.stack(4, 50, { speed: 120, aim: -20 }),
  patterns.fan(3, 8, { speed: 240 }),
]);

const entry = (title: string, caption: string, node: Behaviour, shown: Behaviour): Entry => ({
  title,
  caption,
  nodes: [node],
  flight: () =>
    fly(place(doing(node.name, moves.fall(), shown), { x: 90, y: 30 }), {
      player: { x: 170, y: 370 },
      seconds: 6,
      ghost: true,
    }),
});

export const GUNS: Entry[] = [
  entry(
    "Single",
    "Gaussian delays, at an `accuracy` of 0.5.",
    guns.single(),
    guns.single({ meanDelay: 0.5, deviation: 0.15, accuracy: 0.5, bulletSpeed: 240 }),
  ),
  entry("Burst", "Each burst keeps the aim that it began with.", guns.burst(), guns.burst(STEADY)),
  entry("Fan", "Five bullets.", guns.fan(), guns.fan({ ...STEADY, bullets: 5 })),
  entry("Ring", "One bullet of each ring goes along the aim.", guns.ring(), guns.ring(STEADY)),
  entry("Spiral", "One volley of 14 beats.", guns.spiral(), guns.spiral({ ...STEADY, meanDelay: 5 })),
  entry("Wall", "The gap is placed anew each time.", guns.wall(), guns.wall(STEADY)),
  {
    ...entry(
      "Patterns and beams",
      "[Patterns, beams and bosses](patterns.md) covers these two guns, `patterns`, `readBulletML` and `tracePattern`. Of the parameters that guns share they have the first five.",
      guns.pattern(VOLLEY),
      guns.pattern(VOLLEY, { meanDelay: 2.5, deviation: 0 }),
    ),
    nodes: [guns.pattern(VOLLEY), guns.beam()],
  },
];
