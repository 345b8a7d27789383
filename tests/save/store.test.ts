import { effect } from "@preact/signals";
import fc from "fast-check";
import { openDB } from "idb";
import { describe, expect, test } from "vitest";
import { changeSettings, close, suspend } from "../../src/app/run-storage.ts";
import { withScore } from "../../src/career/boards.ts";
import { EMPTY_SAVE } from "../../src/save/save.ts";
import { FIRE, play } from "../sim/play.ts";
import {
  createDevice,
  damagedJson,
  damagedText,
  flown,
  KEY,
  openTab,
  runOf,
  VERSION_1,
  VERSION_2,
} from "./device.ts";
import { score, threeYears } from "./rows.ts";

const enter = (store, points) => store.update((save) => withScore(save, score(points)));
const points = (store) => store.save.scores.map((each) => each.points);
const changeWaves = (store, change) => store.update((save) => ({ ...save, waves: change(save.waves) }));
const waveOf = (name, count = 1) => ({ name, squadrons: [{ at: 0, enemy: "gnat", count }] });
const NEWER = JSON.stringify({ format: KEY, version: 99, hangar: ["something new"] });

describe("the archive", () => {
  test("takes a version 1 save's scores and waves out of localStorage, in their order", async () => {
    const device = createDevice({ [KEY]: VERSION_1 });
    await device.open();
    const { scores, waves } = JSON.parse(VERSION_1);
    expect((await device.restart()).save).toMatchObject({ scores, waves });
    expect(JSON.parse(device.items.get(KEY))).toMatchObject({
      version: EMPTY_SAVE.version,
      scores: [],
      waves: [],
    });
  });

  test("a wave's save writes no more with three years behind it than with nothing, and sorts no score", async () => {
    const world = flown(600);
    const [empty, old] = [{}, threeYears()].map((rows) =>
      createDevice({ [KEY]: JSON.stringify({ ...EMPTY_SAVE, ...rows, device: "phone" }) }),
    );
    (await empty.open()).suspend(world);
    const store = await old.open();
    await old.settle();
    const { scores, waves } = store.save;
    expect(scores).toHaveLength(10_950);
    store.suspend(world);
    expect(old.items).toEqual(empty.items);
    expect(store.save.scores).toBe(scores);
    expect(store.save.waves).toBe(waves);
  });

  test("a score is kept by a page that is killed before the archive has it", async () => {
    const device = createDevice();
    enter(await device.open(), 10);
    expect(points(await createDevice(Object.fromEntries(device.items)).open())).toEqual([10]);
  });

  test("follows waves as they are kept, edited and discarded, however fast", async () => {
    const step = fc.record({ name: fc.constantFrom("a", "b", "c"), count: fc.nat(3), wait: fc.nat(12) });
    await fc.assert(
      fc.asyncProperty(fc.array(step, { minLength: 1 }), async (steps) => {
        const device = createDevice();
        const store = await device.open();
        let expected = [];
        for (const { name, count, wait } of steps) {
          const change = (waves) => [
            ...(count ? [waveOf(name, count)] : []),
            ...waves.filter((each) => each.name !== name),
          ];
          expected = change(expected);
          changeWaves(store, change);
          for (let task = 0; task < wait; task++) await new Promise(setImmediate);
          expect(store.save.waves).toEqual(expected);
        }
        expect((await device.restart()).save.waves).toEqual(expected);
      }),
      { seed: 1, numRuns: 100 },
    );
  });

  test("a score that falls off its board is deleted", async () => {
    const device = createDevice();
    const store = await device.open();
    for (let each = 1; each <= 12; each++) {
      enter(store, each);
      await device.settle();
    }
    expect(await (await openDB(device.database)).count("scores")).toBe(10);
  });

  test("a damaged record is set aside alone, and the player is told once", async () => {
    const device = createDevice();
    const store = await device.open();
    enter(store, 10);
    const database = await openDB(device.database);
    await database.add("scores", { id: "torn", row: { points: "5" } });
    await device.settle();
    expect(store.takeWarnings()).toEqual([expect.stringContaining("set aside")]);
    const again = await device.restart();
    expect([points(again), again.takeWarnings()]).toEqual([[10], []]);
    expect(await database.getAll("aside")).toEqual([{ id: "torn", row: { points: "5" } }]);
  });
});

describe("storage that fails", () => {
  const denied = () => {
    throw new DOMException("Denied", "SecurityError");
  };

  test("when it throws at any touch, the game keeps its save in memory and says so once", async () => {
    const store = await openTab({ getStorage: denied, archive: { read: async () => denied() } });
    const world = flown(600);
    enter(store, 10);
    enter(store, 20);
    store.suspend(world);
    expect(points(store)).toEqual([20, 10]);
    expect(store.resume()).toMatchObject({ tick: 600 });
    expect(store.takeWarnings()).toEqual([expect.stringContaining("cannot save")]);
    enter(store, 30);
    expect(store.takeWarnings()).toEqual([]);
  });

  test("when it is full the old save stays, and what was missed is written once there is room", async () => {
    const device = createDevice();
    const store = await device.open();
    enter(store, 10);
    await device.settle();
    Object.assign(device, { quota: device.used(), isArchiveFull: true });
    enter(store, 20);
    expect(store.takeWarnings()).toEqual([expect.stringContaining("cannot save")]);
    expect(store.unsaved.scores).toMatchObject([{ points: 20 }]);
    expect(points(await device.open())).toEqual([10]);
    Object.assign(device, { quota: device.quota * 10, isArchiveFull: false });
    enter(store, 30);
    expect(store.unsaved.scores).toEqual([]);
    expect(points(await device.open())).toEqual([30, 20, 10]);
  });

  test.each([
    ["localStorage", { quota: 0 }],
    ["the archive", { isArchiveFull: true }],
  ])("when only %s is full, the other keeps scores and waves", async (_, fault) => {
    const device = Object.assign(createDevice(), fault);
    const store = await device.open();
    enter(store, 10);
    changeWaves(store, () => [waveOf("hook")]);
    await device.settle();
    expect(store.unsaved).toMatchObject({ scores: [], waves: [] });
    expect((await device.restart()).save).toMatchObject({
      scores: [{ points: 10 }],
      waves: [waveOf("hook")],
    });
  });

  test("a wave kept while the archive cannot be read does not replace one of its name there", async () => {
    const device = createDevice();
    changeWaves(await device.open(), () => [waveOf("hook", 1)]);
    await device.settle();
    device.isArchiveLost = true;
    const store = await device.restart();
    expect(store.takeWarnings()).toEqual([expect.stringContaining("could not be read")]);
    changeWaves(store, () => [waveOf("hook", 2)]);
    device.isArchiveLost = false;
    expect((await device.restart()).save.waves).toEqual([waveOf("hook 2", 2), waveOf("hook", 1)]);
  });

  test("when the exact world does not fit, the checkpoint is still kept", async () => {
    const device = createDevice();
    const world = flown(2400);
    const roomy = createDevice();
    (await roomy.open()).suspend(world);
    device.quota = roomy.used() - JSON.stringify(world).length;
    (await device.open()).suspend(world);
    expect((await device.restart()).resume()).toMatchObject({ tick: 0, score: world.score });
  });
});

describe("a save that cannot be read", () => {
  test.each([
    ["corrupt", VERSION_1.slice(0, 500), "damaged"],
    ["newer", NEWER, "newer version"],
    ["empty", "", "damaged"],
  ])("%s: it is set aside, the player is told once, and saving goes on", async (_, text, cause) => {
    const device = createDevice({ [KEY]: text });
    expect((await device.open()).takeWarnings()).toEqual([expect.stringContaining(cause)]);
    const store = await device.restart();
    expect(store.takeWarnings()).toEqual([]);
    enter(store, 10);
    expect(points(await device.restart())).toEqual([10]);
    expect(device.items.get(`${KEY}.aside.1`)).toBe(text);
  });

  test("one bad score costs only that row", async () => {
    const text = VERSION_1.replace("96400", '"5"');
    const device = createDevice({ [KEY]: text });
    expect((await device.open()).takeWarnings()).toEqual([
      expect.stringMatching(/scores\.1\.points.*still in use/),
    ]);
    expect(points(await device.restart())).toEqual([412300, 51250]);
    expect(device.items.get(`${KEY}.aside.1`)).toBe(text);
  });

  test("a second one does not replace the first", async () => {
    const device = createDevice({ [KEY]: "second", [`${KEY}.aside.1`]: "first" });
    await device.open();
    expect([...device.items.values()]).toEqual(expect.arrayContaining(["first", "second"]));
  });

  test("with no room for a copy, it is not written over", async () => {
    const text = "?".repeat(5000);
    const device = createDevice({ [KEY]: text });
    device.quota = 6000;
    const store = await device.open();
    enter(store, 10);
    await device.settle();
    expect([...device.items]).toEqual([[KEY, text]]);
    expect(points(store)).toEqual([10]);
    expect(store.takeWarnings().join()).toMatch(/left untouched.*cannot save/);
  });

  test("one that an older release set aside comes back once it can be read", async () => {
    const device = createDevice();
    enter(await device.open(), 10);
    device.items.set(`${KEY}.aside.1`, VERSION_1);
    await device.restart();
    expect([...device.items.keys()]).toEqual([KEY]);
    expect(points(await device.restart())).toEqual([412300, 96400, 51250, 10]);
  });

  test("whatever the damage, the game opens and plays on, and what it could not read is kept", async () => {
    await fc.assert(
      fc.asyncProperty(
        fc.oneof(damagedText(VERSION_1), damagedJson(VERSION_1), damagedJson(VERSION_2)),
        async (text) => {
          const device = createDevice({ [KEY]: text });
          const store = await device.open();
          const world = store.resume();
          if (world) play(world, FIRE, 5);
          if (world) store.suspend(world, { startedAt: store.save.runs[0].startedAt });
          enter(store, 10);
          const told = store.takeWarnings().length > 0;
          expect([...device.items.values()].includes(text)).toBe(told);
          const again = await device.restart();
          expect(again.takeWarnings()).toEqual([]);
          expect(points(again)).toContain(10);
        },
      ),
      { seed: 1, numRuns: 1000 },
    );
  });
});

describe("two tabs", () => {
  test("each sets a score and a setting, and all are kept", async () => {
    const device = createDevice();
    const [left, right] = [await device.open(), await device.open()];
    enter(left, 10);
    changeSettings(left, { music: 0 });
    enter(right, 20);
    changeSettings(right, { effects: 0 });
    await device.settle();
    for (const store of [left, right, await device.open()]) {
      store.refresh();
      expect(points(store)).toEqual([20, 10]);
      expect(store.save.settings).toMatchObject({ music: 0, effects: 0 });
    }
  });

  test("the end of one's run does not clear the other's", async () => {
    const device = createDevice();
    const [left, right] = [await device.open(), await device.open()];
    const [ours, theirs] = [flown(10, { seed: 1 }), flown(10, { seed: 2 })];
    left.suspend(ours);
    right.suspend(theirs);
    close(left, runOf(ours), true);
    expect((await device.open()).resume()?.seed).toBe(2);
    close(right, runOf(theirs), true);
    expect((await device.open()).resume()).toBeUndefined();
  });

  test("an older release leaves a running newer one's save in place, and saves beside it", async () => {
    const device = createDevice();
    const older = await device.open();
    enter(older, 10);
    await device.settle();
    device.items.set(KEY, NEWER);
    device.isArchiveFull = true;
    enter(older, 20);
    enter(older, 30);
    expect(device.items.get(KEY)).toBe(NEWER);
    expect(device.items.size).toBe(2);
    device.items.set(KEY, VERSION_1);
    expect(points(await device.open())).toEqual([412300, 96400, 51250, 30, 20, 10]);
  });
});

test("what follows the settings hears of a change to them, and not of a run being saved", async () => {
  const store = await createDevice().open();
  const heard = [];
  const stop = effect(() => void heard.push(store.settings.music));
  suspend(store, runOf(flown(60)));
  expect(store.save.runs).toHaveLength(1);
  changeSettings(store, { music: 0 });
  stop();
  expect(heard).toEqual([EMPTY_SAVE.settings.music, 0]);
});
