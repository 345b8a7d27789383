import { expect, test } from "vitest";
import { spriteOf } from "../../../src/view/atlas.ts";
import { alone, callsFor, drawing, watch } from "../staging.ts";

const bullet = (changes) => ({ x: 60, y: 200, vx: 0, vy: 0, shape: "small", script: null, ...changes });

test.each(["crescent", "comet", "drop"])("a %s points the way it flies, or will fly", async (shape) => {
  const leftwards = { motion: { direction: 270 } };
  const bullets = [
    bullet({ shape, vy: -1 }),
    bullet({ shape, script: leftwards }),
    bullet({ shape, vx: 1e-16, script: leftwards }),
    bullet({ shape, vy: 1, script: leftwards }),
  ];
  const calls = drawing(await callsFor(Object.assign(alone("scout"), { bullets })), `bullet-${shape}`);
  expect(calls.map(([frame]) => spriteOf(`bullet-${shape}`).frames.indexOf(frame))).toEqual([12, 8, 8, 4]);
});

test("there is one pop at each place where bullets split", async () => {
  const world = alone("scout");
  const { tickWith, draw } = await watch(world);
  world.bullets = [10, 60, 60, 60, 180, 180].map((x) => bullet({ x }));
  tickWith({ type: "split", x: 60, y: 200, bullets: 5 });
  expect(drawing(draw().calls, "pop").map(([, x]) => x)).toEqual([60, 180]);
});
