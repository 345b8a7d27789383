import { createGame } from "softkey-squadron";
import { expect, test } from "vitest";
import { KINDS } from "../../src/sim/internal.ts";
import { buildPack, describeKind } from "../../src/sim/tooling.ts";
import { spriteOf } from "../../src/view/atlas.ts";
import { appearanceOf } from "../../src/view/looks.ts";
import { watch } from "./staging.ts";

const kindWith = (fields) =>
  buildPack({
    name: "p",
    enemies: [{ name: "wasp", hp: 3, size: [20, 20], mind: { states: { a: {} } }, ...fields }],
  }).kinds[0];

test("a kind of the game's has its own sprite, and another can borrow and tint it", () => {
  expect(appearanceOf(KINDS.hunter)).toEqual({ sprite: "hunter" });
  expect(appearanceOf(kindWith({ look: { sprite: "hunter", tint: "jade" } }))).toEqual({
    sprite: "hunter",
    colour: 0x2cac6c,
  });
});

test.each([
  ["air", 14],
  ["air", 40],
  ["air", 64],
  ["air", 96],
  ["land", 20],
  ["water", 40],
])("a kind with no sprite gets a coloured %s hull about %i px wide", (layer, width) => {
  const { sprite, colour } = appearanceOf(kindWith({ name: "flame", layer, size: [width, width] }));
  const { frames, pose } = spriteOf(sprite);
  expect([sprite, colour]).toEqual([expect.stringMatching(/^hull-/), expect.any(Number)]);
  expect(Math.abs(frames[pose === "headings" ? 4 : 0][2] - width)).toBeLessThan(8);
});

test("a stage of a pack is drawn to its end, through a change of form that its boss has no sprite for", async () => {
  const queen = { ...describeKind(KINDS.albatross), name: "queen", title: "Königin 👑", hp: 30, look: {} };
  const { kinds, stages } = buildPack({
    name: "p",
    enemies: [queen, { ...describeKind(KINDS.tank), name: "crab", look: { sprite: "tank", tint: "red" } }],
    waves: [{ name: "w", squadrons: [{ at: 0, enemy: "crab" }] }],
    stages: [{ title: "घोंसला", landscape: "canyon", waves: ["w"], boss: "queen" }],
  });
  const game = createGame({ kinds, stages });
  const world = game.createWorld({
    seed: 1,
    level: "easy",
    mode: "practice",
    stage: 6,
    debug: { immortal: true },
  });
  const { k, run, draw } = await watch(world);
  const seen = new Set();
  while (world.status === "playing") {
    run(30);
    draw();
    for (const { entity } of k.get("enemy")) seen.add(`${entity.kind} ${entity.form}`);
    for (const enemy of world.enemies) enemy.hp = Math.max(0.5, enemy.hp - 4);
  }
  expect([...seen]).toEqual(expect.arrayContaining(["crab 1", "queen 1", "queen 2"]));
});
