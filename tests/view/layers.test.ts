import { expect, test, vi } from "vitest";
import { createPilot } from "../../src/pilots/index.ts";
import { KINDS } from "../../src/sim/content/kinds.ts";
import { createWorld } from "../../src/sim/create.ts";
import { step } from "../../src/sim/step.ts";
import { spriteOf } from "../../src/view/atlas.ts";
import { createEffects } from "../../src/view/effects/effects.ts";
import { createJolts } from "../../src/view/effects/jolts.ts";
import { witness } from "../../src/view/effects/witness.ts";
import { drawSky, drawSurface } from "../../src/view/layers.ts";

vi.mock("virtual:atlas", async () => {
  const { bake } = await import("../../sprites/bake/bake.ts");
  const { layOut } = await import("../../sprites/layout.ts");
  return { url: "", sprites: layOut((await bake()).entries) };
});

const LOOK = { filter: "clean", calm: false, highContrast: false };

/** The arguments of every call that a frame makes on its batch, in order. */
function callsFor(world, effects = createEffects(createJolts()), look = LOOK) {
  const calls = [];
  const record = (...call) => calls.push(call);
  const batch = { sprite: record, turned: record, box: record, arc: record };
  const moment = { world, lag: 0.5, scroll: world.scroll, plane: world.player };
  const picture = { ...moment, batch, effects, time: effects.now - 0.5, look, hud: true };
  drawSurface(picture);
  drawSky(picture);
  return calls;
}

function flown(options, until) {
  const world = createWorld({ seed: 1, level: "normal", debug: { immortal: true }, ...options });
  while (!until(world)) step(world, { dx: 0, dy: 0, fire: false, bomb: false });
  return world;
}

const alone = (enemy) =>
  flown({ scene: { name: enemy, squadrons: [{ at: 0, enemy }] } }, ({ enemies }) => enemies[0]?.y > 50);

const count = (calls, name) => calls.filter(([frame]) => spriteOf(name).frames.includes(frame)).length;

test("a whole campaign draws with no missing frame and no lost number, and leaves the world as it was", () => {
  const world = createWorld({ seed: 1, level: "hard", debug: { immortal: true } });
  const pilot = createPilot("regular", 1);
  const effects = createEffects(createJolts());
  const isSound = (value) => Array.isArray(value) || Number.isFinite(value);
  while (world.status === "playing") {
    step(world, { ...pilot(world), bomb: world.tick % 5000 === 4999 });
    const before = world.tick % 500 === 0 && JSON.stringify(world);
    witness(effects, world);
    if (world.tick % 29 === 0)
      expect(callsFor(world, effects).find((call) => !call.every(isSound))).toBeUndefined();
    if (before) expect(JSON.stringify(world)).toBe(before);
  }
  expect(world.status).toBe("won");
});

test.each([
  [false, "bullet-small"],
  [true, "bullet-small-contrast"],
])("enemy bullets go over everything (high contrast: %s)", (highContrast, name) => {
  const world = flown({ debug: { immortal: true, bullets: 50 } }, ({ tick }) => tick === 60);
  expect(count(callsFor(world, undefined, { ...LOOK, highContrast }).slice(-50), name)).toBe(50);
});

test.each(["alert", "lost", "dodge", "tired", "lock", "flee", "repair", "summon", "drop", "order", "charge"])(
  "the %s tell has a sign of its own",
  (tell) => {
    const world = alone("scout");
    const sign = tell === "charge" ? tell : `tell-${tell}`;
    expect(count(callsFor(world), sign)).toBe(0);
    Object.assign(world.enemies[0], { tell, target: { x: 100, y: 200 } });
    expect(count(callsFor(world), sign)).toBe(1);
  },
);

test("a boss shows a wreck for each part that it has lost", () => {
  const world = alone("overlord");
  expect(count(callsFor(world), "wreck")).toBe(0);
  world.enemies.length = 1;
  expect(count(callsFor(world), "wreck")).toBe(KINDS.overlord.mounts.length);
});

test("the hitbox shows only when danger is near", () => {
  const world = alone("scout");
  expect(count(callsFor(world), "hitbox")).toBe(0);
  world.enemies[0].x = world.player.x;
  world.enemies[0].y = world.player.y - 30;
  expect(count(callsFor(world), "hitbox")).toBe(1);
});

test("the points of a formation that dies together are listed one under another", () => {
  const effects = createEffects(createJolts());
  const world = alone("gnat");
  world.events = [0, 4, 8, 120].map((aside, id) => ({
    type: "kill",
    id,
    kind: "gnat",
    x: 60 + aside,
    y: 108,
    points: 870,
  }));
  witness(effects, world);
  expect(effects.labels.items.map(({ y }) => y)).toEqual([100, 109, 118, 100]);
});
