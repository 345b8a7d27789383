import { createWorld } from "softkey-squadron";
import { afterEach, describe, expect, test, vi } from "vitest";
import { restoreRun } from "../../src/app/run.ts";
import { atTakeOff, optionsForRetry } from "../../src/app/run-options.ts";
import { replayOf } from "../../src/app/run-replay.ts";
import { changeSettings, close, suspend } from "../../src/app/run-storage.ts";
import { EMPTY_SAVE } from "../../src/save/save.ts";
import { exportCode, exportFile, readExport } from "../../src/save/transfer.ts";
import { DAILY, flyOn, reckless } from "../replay/replays.ts";
import { createDevice, runOf } from "../save/device.ts";

const MISSION = { mode: "mission", stage: 2, level: "normal", seed: 77 };

const flownTo = (tick, options, metadata) => flyOn(runOf(createWorld(options), metadata), reckless, tick);
const scored = (options, metadata) => flownTo(900, options, metadata);

afterEach(vi.useRealTimers);
const setClock = (time) => vi.setSystemTime(new Date(time));

describe("at midnight", () => {
  test("Retry flies the new day's Daily, unless it answers a challenge", () => {
    setClock("2027-03-02T00:01");
    const startedAt = new Date("2027-03-01T23:59").getTime();
    const retried = (toBeat) =>
      atTakeOff(optionsForRetry(runOf(createWorld(DAILY), { toBeat, startedAt })), EMPTY_SAVE);
    expect([retried(null).seed, retried(500).seed]).toEqual([20270302, 20270301]);
  });

  test("a Daily counts for the day that it began, and another day's from a link counts for none", async () => {
    const store = await createDevice().open();
    setClock("2027-03-02T00:01");
    const startedAt = new Date("2027-03-01T23:59").getTime();
    close(store, flownTo(1, DAILY, { startedAt }), true);
    close(store, flownTo(1, { ...DAILY, seed: 20270228 }, { startedAt, toBeat: 10 }), true);
    expect(Object.keys(store.save.calendar)).toEqual(["2027-03-01"]);
  });
});

test("a mission's best is raced after a restart, on its own seed, unless the ghost is off", async () => {
  const device = createDevice();
  const best = scored(MISSION);
  close(await device.open(), best, true);
  const store = await device.restart();
  const asked = { mode: "mission", stage: 2 };
  expect(atTakeOff(asked, store.save)).toEqual({
    ...asked,
    seed: 77,
    ghost: best.trail,
    lineup: { ...replayOf(best).terms.lineup, fixed: true },
  });
  expect(atTakeOff({ ...asked, stage: 1 }, store.save).ghost).toBeUndefined();
  changeSettings(store, { ghost: false });
  expect(atTakeOff(asked, store.save)).toEqual(asked);
});

test("a run that is closed halfway and continued leaves the replay of one that was not", async () => {
  const device = createDevice();
  const { trail: ghost } = flownTo(60, DAILY);
  suspend(await device.open(), flownTo(400, DAILY, { ghost }));
  const run = flyOn(restoreRun((await device.restart()).save.runs[0]), reckless, 900);
  expect(run.ghost).toEqual(ghost);
  expect(replayOf(run)).toEqual(replayOf(scored(DAILY)));
});

test("a replay that storage has no room for does not cost the score", async () => {
  const device = Object.assign(createDevice(), { isArchiveFull: true });
  const run = scored(MISSION);
  const roomy = Object.assign(createDevice(), { isArchiveFull: true });
  close(await roomy.open(), scored(MISSION), true);
  device.quota = roomy.used() - 100;
  const store = await device.open();
  close(store, run, true);
  await device.settle();
  expect(store.takeWarnings()).toEqual([expect.stringContaining("a replay could not be saved")]);
  expect((await device.restart()).save).toMatchObject({ scores: [{ points: run.world.score }], replays: [] });
});

test("the calendar and the replays travel in a save's file, and a code leaves the replays out", async () => {
  const [ours, theirs] = [await createDevice().open(), await createDevice().open()];
  setClock("2027-03-01T12:00");
  close(ours, scored(DAILY, { startedAt: Date.now() }), true);
  setClock("2027-03-02T12:00");
  close(theirs, scored({ ...DAILY, seed: 20270302 }, { startedAt: Date.now() }), true);
  expect((await readExport(await exportCode(theirs.save))).replays).toEqual([]);
  await ours.importFrom(exportFile(theirs.save));
  expect(Object.keys(ours.save.calendar).sort()).toEqual(["2027-03-01", "2027-03-02"]);
  expect(ours.save.replays).toHaveLength(2);
});
