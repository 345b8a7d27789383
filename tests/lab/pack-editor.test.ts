import { expect, test } from "vitest";
import { createWaveEditor } from "../../src/lab/editor/pack-editor.ts";
import { withChange, withoutSquadron, withSquadron, withTune } from "../../src/lab/editor/wave-edits.ts";
import { KINDS, STAGES } from "../../src/sim/content/index.ts";
import { showcase } from "../../src/sim/content/showcase.ts";
import { createDevice } from "../platform/device.ts";
import { sandboxWith } from "./helpers.ts";

async function setUp(subject = "gnat") {
  const device = createDevice();
  const store = await device.open();
  const sandbox = sandboxWith(subject);
  return { device, store, sandbox, editor: createWaveEditor(sandbox, store), wave: sandbox.scene.wave };
}

test("undo takes back one edit at a time, and a whole drag as one", async () => {
  const { sandbox, editor, wave } = await setUp();
  const added = withSquadron(wave, { at: 2, enemy: "scout" });
  editor.edit(added);
  for (const lane of [3, 2, 1]) editor.edit(withChange(added, 1, { lane }), "lane");
  editor.edit(withoutSquadron(sandbox.scene.wave, 0));
  expect(sandbox.scene.wave.squadrons).toEqual([{ at: 2, enemy: "scout", lane: 1 }]);
  editor.undo();
  editor.undo();
  expect(sandbox.scene.wave).toEqual(added);
  editor.undo();
  expect([sandbox.scene.wave, editor.canUndo]).toEqual([wave, false]);
});

test("saved waves survive a reload, never replace one another, and are all that the lab saves", async () => {
  const { device, store, sandbox, editor, wave } = await setUp();
  const before = structuredClone(store.save);
  editor.save("mine");
  editor.edit(withTune(sandbox.scene.wave, "gnat", ["slide", 200]));
  editor.open(showcase("hunter"));
  editor.save("mine");
  editor.save("yours");
  editor.open(wave);
  editor.save("mine");
  const { save } = await device.open();
  expect(save.waves.map(({ name }) => name)).toEqual(["mine 2", "yours", "mine"]);
  expect(save.waves[2].squadrons[0].tune).toEqual({ slide: 200 });
  expect({ ...save, waves: [] }).toEqual(before);
  editor.discard();
  expect(store.save.waves.map(({ name }) => name)).toEqual(["yours", "mine"]);
});

test("tuning and flying the game's own waves leaves them as they were", async () => {
  const before = JSON.stringify([STAGES, KINDS]);
  const { sandbox, editor, wave } = await setUp(STAGES[0].waves[1]);
  editor.edit(withChange(withTune(wave, "gnat", ["slide", 300]), 0, { count: 9 }));
  sandbox.seek(400);
  expect(JSON.stringify([STAGES, KINDS])).toBe(before);
});

test("an edit past the format's limits is refused, and changes nothing", async () => {
  const full = { name: "full", squadrons: Array(40).fill({ at: 9, enemy: "gnat", count: 50 }) };
  const { sandbox, editor } = await setUp(full);
  expect(() => editor.edit(withSquadron(full, { at: 0, enemy: "gnat" }))).toThrow("2001 spawns");
  expect([sandbox.scene.wave, editor.canUndo]).toEqual([full, false]);
});

test("a formation that becomes another kind leaves behind what only suited the old one", () => {
  const tuned = withTune(showcase("gnat"), "gnat", ["slide", 200]);
  expect(withChange(tuned, 0, { enemy: "turret" }).squadrons[0]).toStrictEqual({
    at: 0,
    enemy: "turret",
    count: 5,
    spacing: 44,
    formation: "line",
  });
});
