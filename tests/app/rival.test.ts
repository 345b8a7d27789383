import { expect, test } from "vitest";
import { createRun } from "../../src/app/run.ts";
import { close, resetRival, suspend } from "../../src/app/run-storage.ts";
import { merge } from "../../src/save/merge.ts";
import { readSave } from "../../src/save/read-save.ts";
import { withNewNotes } from "../../src/save/rival.ts";
import { BLANK_FILE, beliefsIn, createWorld } from "../../src/sim/internal.ts";
import { inEnglish } from "../../src/sim/message.ts";
import { createDevice, VERSION_1, VERSION_2 } from "../save/device.ts";

const FILE = { ...BLANK_FILE, duels: 1, dodge: "LLRL", seat: "MM" };

function taughtRun(mode, toBeat = null) {
  const run = createRun(createWorld({ seed: 20270301, level: "normal", mode }), {
    startedAt: 1,
    speed: 1,
    toBeat,
  });
  run.world.rival = { ...FILE };
  return run;
}

test.each([
  ["campaign", null, FILE],
  ["campaign", 500, BLANK_FILE],
  ["endless", null, FILE],
  ["daily", null, BLANK_FILE],
  ["practice", null, BLANK_FILE],
])("after a run of %s with %s to beat, the saved file is %j", async (mode, toBeat, file) => {
  const device = createDevice();
  const [store, run] = [await device.open(), taughtRun(mode, toBeat)];
  suspend(store, run);
  close(store, run, true);
  expect((await device.restart()).save.rival).toEqual(file);
});

test("a reset holds against a suspended run, and against one that has learnt nothing since", async () => {
  const [store, run] = [await createDevice().open(), taughtRun("campaign")];
  suspend(store, run);
  resetRival(store);
  expect(store.resume().rival).toEqual(BLANK_FILE);
  suspend(store, run);
  expect(store.save.rival).toEqual(BLANK_FILE);
});

test("a suspended challenge keeps its own file", async () => {
  const store = await createDevice().open();
  suspend(store, taughtRun("campaign", 500));
  expect(store.resume().rival).toEqual(FILE);
});

test("a save of version 1 has a blank file", () => {
  const { save, problem } = readSave(VERSION_1);
  expect([problem, save.rival, save.runs[0].checkpoint.rival]).toEqual([undefined, BLANK_FILE, BLANK_FILE]);
});

test("a file of release 0.1 carries over whole, and she goes on from it", () => {
  const { save, problem } = readSave(VERSION_2);
  expect([problem, save.rival]).toEqual([undefined, { ...BLANK_FILE, ...JSON.parse(VERSION_2).rival }]);
  expect(beliefsIn(save.rival)).toMatchObject([{ claim: "breaks-left", isSure: true }]);
});

test.each([
  [null, BLANK_FILE],
  ["LL", BLANK_FILE],
  [
    { ...FILE, dodge: "L?" },
    { ...FILE, dodge: "" },
  ],
  [
    { ...FILE, seat: "L".repeat(201) },
    { ...FILE, seat: "" },
  ],
  [
    { ...FILE, duels: -1 },
    { ...FILE, duels: 0 },
  ],
  [{ ...FILE, endings: [{ end: "draw" }] }, FILE],
  [{ ...FILE, said: "sits-left" }, FILE],
])("damage to the file costs only the field that it is in (%#)", (damaged, sound) => {
  const { save: whole } = readSave(VERSION_2);
  const withFiles = (rival, copy) => ({
    ...whole,
    rival,
    runs: whole.runs.map((run) => ({ ...run, checkpoint: { ...run.checkpoint, rival: copy } })),
  });
  const { save, problem } = readSave(JSON.stringify(withFiles(damaged, damaged)));
  expect(inEnglish(problem)).toMatch(/rival/);
  expect(save).toEqual(withFiles(sound, BLANK_FILE));
});

test("two runs that each fought a duel both leave their endings and claims", () => {
  const ending = (duel, end) => ({ duel, end, plane: "bison" });
  const start = { ...FILE, said: ["sits-left", "flies-low"] };
  const saved = { ...start, duels: 2, endings: [ending(2, "left")], said: [...start.said, "alternates"] };
  const begun = { ...start, duels: 2, endings: [ending(2, "unfinished")], said: ["flies-low"] };
  const ended = { ...begun, endings: [ending(2, "spared")], said: ["flies-low", "big-first"] };
  expect(withNewNotes(withNewNotes(saved, start, begun), begun, ended)).toMatchObject({
    duels: 3,
    endings: [ending(2, "left"), ending(3, "spared")],
    said: ["flies-low", "alternates", "big-first"],
  });
});

test("an import keeps the fuller notes on each habit, and a second one adds nothing", () => {
  const { save: theirs } = readSave(VERSION_2);
  const ours = { ...theirs, rival: { ...FILE, bomb: "YYYYY" } };
  const merged = merge(ours, theirs);
  expect(merged.rival).toEqual({ ...theirs.rival, bomb: "YYYYY" });
  expect(merge(merged, theirs).rival).toEqual(merged.rival);
});
