import { expect, test } from "vitest";
import { createRun } from "../../src/app/run.ts";
import { close, resetRival, suspend } from "../../src/app/run-storage.ts";
import { merge } from "../../src/save/merge.ts";
import { readSave } from "../../src/save/read-save.ts";
import { BLANK_FILE, createWorld } from "../../src/sim/internal.ts";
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

test.each([null, "LL", { ...FILE, dodge: "L?" }, { ...FILE, seat: "L".repeat(201) }, { ...FILE, duels: -1 }])(
  "a damaged file costs nothing else (%#)",
  (damaged) => {
    const { save: whole } = readSave(VERSION_2);
    const withFile = (rival) => ({
      ...whole,
      rival,
      runs: whole.runs.map((run) => ({ ...run, checkpoint: { ...run.checkpoint, rival } })),
    });
    const { save, problem } = readSave(JSON.stringify(withFile(damaged)));
    expect(problem).toMatch(/rival/);
    expect(save).toEqual(withFile(BLANK_FILE));
  },
);

test("an import keeps the fuller notes on each habit, and a second one adds nothing", () => {
  const { save: theirs } = readSave(VERSION_2);
  const ours = { ...theirs, rival: { ...FILE, bomb: "YYYYY" } };
  const merged = merge(ours, theirs);
  expect(merged.rival).toEqual({ ...theirs.rival, bomb: "YYYYY" });
  expect(merge(merged, theirs).rival).toEqual(merged.rival);
});
