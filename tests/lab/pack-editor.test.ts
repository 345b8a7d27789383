import { expect, test, vi } from "vitest";
import { draftOf, draftOfWave } from "../../src/lab/editor/draft.ts";
import { createPackEditor, dataOf } from "../../src/lab/editor/pack-editor.ts";
import {
  withBoss,
  withCopyOf,
  withNewStage,
  withoutEnemy,
  withSize,
  withValue,
} from "../../src/lab/editor/pack-edits.ts";
import {
  withChange,
  withKind,
  withoutSquadron,
  withSquadron,
  withTune,
} from "../../src/lab/editor/wave-edits.ts";
import { KINDS, STAGES } from "../../src/sim/content/index.ts";
import { showcase } from "../../src/sim/content/showcase.ts";
import { buildPack } from "../../src/sim/tooling.ts";
import { fly } from "../../src/testing/index.ts";
import { createDevice } from "../save/device.ts";
import { sandboxWith } from "./helpers.ts";

async function setUp(subject = "gnat", device = createDevice()) {
  const store = await device.open();
  const sandbox = sandboxWith(subject);
  const onNotice = vi.fn();
  const editor = createPackEditor(sandbox, store, { onNotice });
  return { device, store, sandbox, onNotice, editor, wave: sandbox.scene.wave };
}

const countOf = ({ draft }) => draft.wave.squadrons[0].count;
const setCount = (editor, count) => editor.editWave(withChange(editor.draft.wave, 0, { count }), "count");

test("undo takes back one edit at a time, and a whole drag as one", async () => {
  const { sandbox, editor, wave } = await setUp();
  const added = withSquadron(wave, { at: 2, enemy: "scout" });
  editor.editWave(added);
  for (const lane of [3, 2, 1]) editor.editWave(withChange(added, 1, { lane }), "lane");
  editor.editWave(withoutSquadron(sandbox.scene.wave, 0));
  expect(sandbox.scene.wave.squadrons).toEqual([{ at: 2, enemy: "scout", lane: 1 }]);
  editor.undo();
  editor.undo();
  expect(sandbox.scene.wave).toEqual(added);
  editor.undo();
  expect([sandbox.scene.wave, editor.canUndo]).toEqual([wave, false]);
});

test("two visits to one slider are undone apart, and can be redone", async () => {
  const { editor } = await setUp();
  setCount(editor, 8);
  editor.endUndoGroup();
  setCount(editor, 12);
  editor.undo();
  expect(countOf(editor)).toBe(8);
  editor.redo();
  expect([countOf(editor), editor.canRedo]).toEqual([12, false]);
});

test("kept packs survive a reload, never replace one another, and are all that the lab saves", async () => {
  const { device, store, sandbox, editor, wave } = await setUp();
  const before = structuredClone(store.save);
  editor.keep("mine");
  editor.editWave(withTune(sandbox.scene.wave, "gnat", ["slide", 200]));
  editor.open(draftOfWave(showcase("hunter")));
  editor.keep("mine");
  editor.keep("yours");
  editor.open(draftOfWave(wave));
  editor.keep("mine");
  const { save } = await device.open();
  expect(save.waves.map(({ name }) => name)).toEqual(["mine 2", "yours", "mine"]);
  expect(draftOf(dataOf(save.waves[2])).wave.squadrons[0].tune).toEqual({ slide: 200 });
  expect({ ...save, waves: [] }).toEqual(before);
  editor.discard();
  expect(store.save.waves.map(({ name }) => name)).toEqual(["yours", "mine"]);
});

test("tuning one of the game's own waves keeps a copy, and leaves the wave as it was", async () => {
  const before = JSON.stringify([STAGES, KINDS]);
  const { store, sandbox, editor, wave } = await setUp(STAGES[0].waves[1]);
  editor.editWave(withChange(withTune(wave, "gnat", ["slide", 300]), 0, { count: 9 }));
  sandbox.seek(400);
  expect(JSON.stringify([STAGES, KINDS])).toBe(before);
  expect(draftOf(dataOf(store.save.waves[0])).wave.squadrons[0]).toMatchObject({
    count: 9,
    tune: { slide: 300 },
  });
});

test("two tabs that edit one wave both keep their edits", async () => {
  const first = await setUp();
  first.editor.keep("ours");
  const second = await setUp("gnat", first.device);
  const [row] = second.store.save.waves;
  second.editor.open(draftOf(dataOf(row)), {}, row);
  setCount(first.editor, 7);
  await first.device.open();
  setCount(second.editor, 9);
  const { save } = await first.device.open();
  expect(save.waves.map((each) => draftOf(dataOf(each)).wave.squadrons[0].count).sort()).toEqual([7, 9]);
});

test("an edit past the format's limits is refused, and changes nothing", async () => {
  const full = { name: "full", squadrons: Array(40).fill({ at: 9, enemy: "gnat", count: 50 }) };
  const { sandbox, editor } = await setUp(full);
  expect(() => editor.editWave(withSquadron(full, { at: 0, enemy: "gnat" }))).toThrow("2001 spawns");
  expect([sandbox.scene.wave, editor.canUndo]).toEqual([full, false]);
});

test("a formation that becomes another kind leaves behind what only suited the old one", () => {
  const tuned = withTune(showcase("gnat"), "gnat", ["slide", 200]);
  expect(withKind(tuned, 0, KINDS.turret).squadrons[0]).toStrictEqual({
    at: 0,
    enemy: "turret",
    count: 1,
    spacing: 44,
    formation: "line",
  });
});

test("an edit to a copied enemy shows on the field, and its formations go when it does", async () => {
  const { sandbox, editor } = await setUp();
  editor.edit({ pack: withValue(withCopyOf(editor.draft.pack, KINDS.hunter), ["enemies", 0, "hp"], 77) });
  editor.editWave(withSquadron(editor.draft.wave, { at: 0, enemy: "mine1" }));
  sandbox.seek(30);
  expect(sandbox.buffer.world.enemies.find(({ kind }) => kind === "mine1").hp).toBe(77);
  editor.edit(withoutEnemy(editor.draft, editor.bundle.kinds, 0));
  expect(sandbox.scene.wave.squadrons.map(({ enemy }) => enemy)).toEqual(["gnat"]);
});

test("the boss of a stage cannot be deleted", async () => {
  const { editor } = await setUp();
  editor.edit({ pack: withCopyOf(editor.draft.pack, KINDS.albatross) });
  editor.edit({ pack: withNewStage(editor.draft.pack, editor.bundle.kinds) });
  expect(editor.bundle.stages[0].boss).toBe("mine1");
  expect(() => withoutEnemy(editor.draft, editor.bundle.kinds, 0)).toThrow("Choose another boss first");
});

test("an enemy that another brings cannot be deleted, and the refusal names both", async () => {
  const { editor } = await setUp();
  const pack = withCopyOf(withCopyOf(editor.draft.pack, KINDS.drone), KINDS.gnat);
  editor.edit({
    pack: withValue(pack, ["enemies", 1, "mind", "habits"], [{ use: "guns.summon", enemy: "mine1" }]),
  });
  expect(() => withoutEnemy(editor.draft, editor.bundle.kinds, 0)).toThrow("My gnat brings My drone.");
});

test("resizing a boss resizes its hurtbox in every attack, in proportion", () => {
  for (const kind of Object.values(KINDS).filter(({ attacks }) => attacks.length > 0)) {
    const [copy] = withCopyOf({ name: "mine" }, kind).enemies;
    const enemies = [withSize(copy, [kind.halfWidth, 3 * kind.halfHeight])];
    expect(buildPack({ name: "mine", enemies }).kinds[0].attacks).toMatchObject(
      kind.attacks.map(({ halfWidth, halfHeight }) => ({
        halfWidth: halfWidth / 2,
        halfHeight: 1.5 * halfHeight,
      })),
    );
  }
});

test("a copied mid-boss ends a new stage, as a full boss", () => {
  const pack = withCopyOf({ name: "mine" }, KINDS.pelican);
  const { kinds, stages } = buildPack(withNewStage(pack, buildPack(pack).kinds));
  expect(kinds).toMatchObject([{ name: "mine1", role: "boss", stay: KINDS.albatross.stay }]);
  const flight = fly(stages[0], { kinds, pilot: "regular", ghost: true });
  expect([flight.enemy("mine1").fate, flight.world.status]).toEqual(["killed", "won"]);
});

test("a mid-boss that a wave flies stays one, and a copy of it ends the stage", () => {
  const pack = withCopyOf({ name: "mine", waves: [showcase("mine1")] }, KINDS.pelican);
  const [pelican] = buildPack(pack).kinds;
  const { kinds, stages } = buildPack(withBoss(withNewStage(pack, [pelican]), 0, pelican));
  expect([kinds.map(({ role }) => role), stages[0].boss]).toEqual([["midboss", "boss"], "mine2"]);
});
