import { expect, test } from "vitest";
import { draftOf } from "../../src/lab/editor/draft.ts";
import { withValue } from "../../src/lab/editor/pack-edits.ts";
import { planOf } from "../../src/lab/sandbox/scene.ts";
import { testFile } from "../../src/lab/share/test-file.ts";
import { openLab } from "./helpers.ts";

const habits = [{ use: "traits.remember", what: "visits", board: "lasting" }];
const states = { fly: { does: [{ use: "moves.fall", speed: 300 }] } };
const PACK = { name: "Diary", enemies: [{ name: "diarist", hp: 5, size: [9, 9], mind: { habits, states } }] };

async function afterOneGo() {
  const { lab, store } = await openLab();
  lab.load(draftOf(PACK));
  while (lab.playback.advance());
  /** How many goes the enemy knows of, a moment into this one. */
  function goes() {
    lab.sandbox.seek(10);
    return lab.sandbox.buffer.world.lasting.notes.visits;
  }
  return { lab, store, goes };
}

test("the lasting blackboard carries from one go to the next, stays out of the save, and can be wiped", async () => {
  const { lab, store, goes } = await afterOneGo();
  expect(goes()).toBe(2);
  expect(testFile(lab.sandbox.scene, [], PACK)).toMatch(/lasting: .*"visits":1/);
  lab.sandbox.restart();
  expect(goes()).toBe(3);
  expect(store.save.lasting).toEqual({});
  lab.sandbox.forget();
  expect(goes()).toBe(1);
});

test("scrubbing, an edit and a recorded flight are not further goes", async () => {
  const { lab, goes } = await afterOneGo();
  for (const position of [50, 0, 30]) lab.sandbox.seek(position);
  lab.edit(withValue(lab.editor.draft.pack, ["enemies", 0, "hp"], 6));
  expect(goes()).toBe(2);
  lab.watch({ ...planOf(lab.sandbox.scene), steering: { pilot: "idle" }, lastTick: 20 });
  while (lab.playback.advance());
  lab.sandbox.change({ pilot: "novice" });
  expect(goes()).toBe(2);
});

test("another pack starts with nothing remembered", async () => {
  const { lab, goes } = await afterOneGo();
  lab.load(draftOf(PACK));
  expect(goes()).toBe(1);
});
