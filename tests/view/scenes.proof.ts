import { sprites } from "virtual:atlas";
import { expect, test } from "vitest";
import { createPilot } from "../../src/pilots/index.ts";
import { copyWorld, createWorld, KINDS, step } from "../../src/sim/internal.ts";
import { posedSprite } from "../../src/view/components.ts";
import { Batch } from "../../src/view/gl/batch.ts";
import { showWorld } from "./headless.ts";
import { alone, callsFor, count, flown } from "./staging.ts";

test("a whole campaign draws with no missing frame or NaN, has an object for each entity, and is left unchanged", async () => {
  const world = createWorld({ seed: 1, level: "hard", debug: { immortal: true } });
  const pilot = createPilot("regular", 1);
  const { k, playable, draw } = await showWorld(world);
  // Only the fourth argument of a sprite, its paint, may be left to its default.
  const isSound = (value, index, { length }) =>
    Array.isArray(value) || Number.isFinite(value) || (value === undefined && index === 3 && length === 4);
  const entities = (tag) => new Set(k.get(tag).map(({ entity }) => entity));
  const isShown = (tag, list) =>
    k.get(tag).length === list.length && list.every((each) => entities(tag).has(each));
  let before = "";
  playable.speed = 29;
  playable.advance = () => {
    if (before) expect(JSON.stringify(world)).toBe(before);
    step(world, { ...pilot(world), bomb: world.tick % 5000 === 4999 });
    before = world.tick % 500 === 0 ? JSON.stringify(world) : "";
  };
  while (world.status === "playing") {
    expect(draw().calls.find((call) => !call.every(isSound))).toBeUndefined();
    expect([
      isShown("enemy", world.enemies),
      isShown(
        "pickup",
        world.pickups.filter(({ supply }) => supply !== "star"),
      ),
      isShown("player", [world.player]),
    ]).toEqual([true, true, true]);
  }
  expect(world.status).toBe("won");
});

test("an enemy keeps its object from frame to frame and in a copy of the world, at its own place", async () => {
  const { k, playable, frame } = await showWorld(alone("scout"));
  const [object] = k.get("enemy");
  playable.world = copyWorld(playable.world);
  Object.assign(playable.world.enemies[0], { x: 33, y: 77 });
  frame();
  expect(k.get("enemy").map(({ id, pos }) => [id, pos.x, pos.y])).toEqual([[object.id, 33, 77]]);
});

test("an enemy changes sprite as soon as its look does", async () => {
  const world = alone("scout");
  const { k, draw } = await showWorld(world);
  world.enemies[0].flagged = true;
  draw();
  expect(k.get("enemy").map((object) => object.inspect().sprite)).toEqual(['"scout-flagged"']);
});

test("Kaboom draws every frame in the atlas on the same pixels as the batch does", async () => {
  const { k, draw } = await showWorld(alone("scout"));
  const sorted = (corners) => corners.map((corner) => corner.slice(0, 4).map(Math.round).join()).sort();
  for (const object of k.get("*")) if (!object.is("playback")) object.destroy();
  for (const [name, { frames }] of Object.entries(sprites)) {
    // A sprite with an opacity takes Kaboom's own way of drawing.
    const objects = frames.map((frame) =>
      k.add([k.pos(150, 150), k.opacity(1), ...posedSprite({ k }, name, () => frame)]),
    );
    const expected = [];
    const batch = new Batch(frames[0], (words) => {
      const shorts = new Int16Array(words.slice().buffer);
      for (let at = 0; at < shorts.length; at += 6) expected.push([...shorts.subarray(at, at + 4)]);
    });
    for (const frame of frames) batch.sprite(frame, 150, 150);
    batch.flush();
    expect(sorted(draw().corners), name).toEqual(sorted(expected));
    for (const object of objects) object.destroy();
  }
});

test("a show with no HUD is the demo scene, which has no HUD and no cards", async () => {
  const { k, playable, frame } = await showWorld(createWorld({ seed: 1, level: "normal" }));
  const counts = () => ["player", "score", "card"].map((tag) => k.get(tag).length);
  expect(counts()).toEqual([1, 1, 1]);
  playable.hud = false;
  frame();
  expect(counts()).toEqual([1, 0, 0]);
});

test("a show that is asleep requests no frames, until it is shown again", async () => {
  const { view, playable, frame, isAwake } = await showWorld(alone("scout"));
  // The ground just ahead is painted over the first frames.
  for (let count = 0; count < 30; count++) frame();
  expect(isAwake()).toBe(true);
  playable.asleep = true;
  frame();
  frame();
  expect(isAwake()).toBe(false);
  view.play(playable);
  expect(isAwake()).toBe(true);
});

test("an exception in a component stops the loop, and the next show draws again", async () => {
  const { k, view, draw, isAwake } = await showWorld(alone("scout"));
  const faulty = k.add([{ draw: () => JSON.parse("{") }]);
  expect(draw).toThrow(SyntaxError);
  view.setDisplay({ filter: "lcd", paint: "squadron" });
  expect(isAwake()).toBe(false);
  faulty.destroy();
  expect(count(draw().calls, "icon-life")).toBe(1);
});

test.each([
  [false, "bullet-small"],
  [true, "bullet-small-contrast"],
])("enemy bullets go over everything (high contrast: %s)", async (highContrast, name) => {
  const world = flown({ debug: { immortal: true, bullets: 50 } }, ({ tick }) => tick === 60);
  expect(count((await callsFor(world, { highContrast })).slice(-50), name)).toBe(50);
});

test.each(["alert", "lost", "dodge", "tired", "lock", "flee", "repair", "summon", "drop", "order", "charge"])(
  "the %s tell has a sign of its own",
  async (tell) => {
    const world = alone("scout");
    const sign = tell === "charge" ? tell : `tell-${tell}`;
    expect(count(await callsFor(world), sign)).toBe(0);
    Object.assign(world.enemies[0], { tell, target: { x: 100, y: 200 } });
    expect(count(await callsFor(world), sign)).toBe(1);
  },
);

test("a boss shows a wreck for each part that it has lost", async () => {
  const world = alone("overlord");
  expect(count(await callsFor(world), "wreck")).toBe(0);
  world.enemies.length = 1;
  expect(count(await callsFor(world), "wreck")).toBe(KINDS.overlord.mounts.length);
});

test("the hitbox shows only when danger is near", async () => {
  const world = alone("scout");
  expect(count(await callsFor(world), "hitbox")).toBe(0);
  world.enemies[0].x = world.player.x;
  world.enemies[0].y = world.player.y - 30;
  expect(count(await callsFor(world), "hitbox")).toBe(1);
});
