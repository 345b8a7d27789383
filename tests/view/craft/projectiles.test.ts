import { expect, test } from "vitest";
import { DIMMEST } from "../../../src/save/settings.ts";
import { spriteOf } from "../../../src/view/atlas.ts";
import { OPACITY_STEPS } from "../../../src/view/gl/paint.ts";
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

const opacityOf = ([, ...rest]) => ((rest.at(-1) >> 24) & OPACITY_STEPS) / OPACITY_STEPS;

test("fire fades where it crosses the HUD, unless it is near the plane", async () => {
  const world = alone("scout");
  Object.assign(world.player, { x: 30, y: 370 });
  const places = { score: [30, 10], bombs: [220, 390], open: [120, 200], besidePlane: [40, 390] };
  world.bullets = Object.values(places).map(([x, y]) => bullet({ x, y }));
  const { draw, playable } = await watch(world);
  expect(drawing(draw().calls, "bullet-small").map(opacityOf)).toEqual([0.4, 0.4, 1, 1]);
  playable.hud = false;
  expect(drawing(draw().calls, "bullet-small").map(opacityOf)).toEqual([1, 1, 1, 1]);
});

test.each(["spread", "rocket"])("a %s shot can be dimmed, but never out of sight", async (style) => {
  const world = alone("scout");
  world.shots = [{ style, size: 2, x: 60, y: 200, vx: 0, vy: -8 }];
  const opacityAt = async (shotBrightness) =>
    opacityOf(drawing(await callsFor(world, { shotBrightness }), `shot-${style}`)[0]);
  const dimmest = await opacityAt(DIMMEST);
  expect(dimmest).toBeGreaterThan(0.1);
  expect(dimmest).toBeLessThan((await opacityAt(1)) / 2);
});
