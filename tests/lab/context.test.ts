import { expect, test } from "vitest";
import { draftOf } from "../../src/lab/editor/draft.ts";
import { withCopyOf } from "../../src/lab/editor/pack-edits.ts";
import { withSquadron, withTune } from "../../src/lab/editor/wave-edits.ts";
import { KINDS } from "../../src/sim/content/index.ts";
import { showcase } from "../../src/sim/content/showcase.ts";
import { openLab } from "./helpers.ts";

const wave = (name, enemy) => ({ name, squadrons: [{ at: 0, enemy }] });
const GIFT = { name: "Gift", waves: [wave("one", "gnat"), wave("two", "scout")] };
const keptIn = (store) => store.save.waves.map(({ name }) => name);

test.each([
  ["a pack", GIFT],
  ["a lone wave", wave("Gift", "gnat")],
])("%s from a friend stays open while one of the game's enemies is looked at", async (_, data) => {
  const { lab, store } = await openLab();
  lab.load(draftOf(data), { arrived: true });
  const { pack } = lab.editor.draft;
  lab.lookAt(showcase("sniper"));
  expect(lab.sandbox.scene.wave.name).toBe("sniper");
  expect(lab.editor.draft.pack).toBe(pack);
  expect(keptIn(store)).toEqual([]);
});

test("tuning what is being looked at adds it to the open pack, and says so", async () => {
  const { lab, state } = await openLab();
  lab.load(draftOf(GIFT));
  lab.lookAt(showcase("gnat"));
  lab.editor.editWave(withTune(lab.editor.draft.wave, "gnat", ["slide", 200]));
  expect(state.notice).toBe("The wave gnat is now part of Gift.");
});

test("with no pack open, each enemy that is tuned is kept alone", async () => {
  const { lab, store, state } = await openLab();
  lab.lookAt(showcase("gnat"));
  expect(state.notice).toBeUndefined();
  lab.editor.editWave(withTune(lab.editor.draft.wave, "gnat", ["slide", 200]));
  lab.lookAt(showcase("sniper"));
  expect(state.notice).toBe("gnat is closed. It is kept under Build.");
  expect([keptIn(store), lab.editor.draft.pack.name]).toEqual([["gnat"], "sniper"]);
});

test("a friend's pack is kept before another takes its place", async () => {
  const { lab, store, state } = await openLab();
  lab.load(draftOf(GIFT), { arrived: true });
  lab.startPack();
  expect(JSON.parse(store.save.waves[0].pack).waves).toEqual(GIFT.waves);
  expect(state.notice).toBe("Gift was not kept yet. It is now, under Build.");
});

test("Undo goes back to the page of the wave that it changes, and Redo comes back", async () => {
  const { lab } = await openLab();
  const { editor, pages } = lab;
  const [first, second] = [() => null, () => null];
  lab.load(draftOf(GIFT));
  lab.open(first);
  editor.editWave(withSquadron(editor.draft.wave, { at: 1, enemy: "gull" }));
  lab.close();
  editor.show(editor.draft.pack.waves[1]);
  lab.open(second);
  editor.undo();
  expect([editor.draft.wave.name, pages.value]).toEqual(["one", [first]]);
  editor.redo();
  expect([editor.draft.wave.name, pages.value]).toEqual(["two", [second]]);
});

test("Undo closes the page of an enemy that it takes away", async () => {
  const { lab } = await openLab();
  lab.load(draftOf(GIFT));
  lab.edit(withCopyOf(lab.editor.draft.pack, KINDS.hunter));
  lab.open(() => null);
  lab.editor.undo();
  expect(lab.pages.value).toEqual([]);
});
