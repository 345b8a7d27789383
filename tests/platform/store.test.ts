import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { withScore } from "../../src/platform/records.ts";
import { createStore } from "../../src/platform/store.ts";
import { FIRE, play } from "../sim/play.ts";
import { createDevice, damagedJson, damagedText, flown, KEY, score, VERSION_1 } from "./device.ts";

const enter = (store, points) => store.update((save) => withScore(save, score(points)));
const points = (store) => store.save.scores.map((each) => each.points);
const NEWER = JSON.stringify({ format: KEY, version: 99, hangar: ["something new"] });

describe("storage that fails", () => {
  test("when it throws at any touch, the game keeps its save in memory and says so once", () => {
    const store = createStore(() => {
      throw new DOMException("Denied", "SecurityError");
    }, "today");
    const world = flown(600);
    enter(store, 10);
    enter(store, 20);
    store.suspend(world);
    expect(points(store)).toEqual([20, 10]);
    expect(store.resume()).toMatchObject({ tick: 600 });
    expect(store.takeNotices()).toEqual([expect.stringContaining("cannot save")]);
    enter(store, 30);
    expect(store.takeNotices()).toEqual([]);
  });

  test("when it is full the old save stays, and what was missed is written once there is room", () => {
    const device = createDevice();
    const store = device.open();
    enter(store, 10);
    device.quota = device.used();
    enter(store, 20);
    expect(store.takeNotices()).toEqual([expect.stringContaining("cannot save")]);
    expect(points(device.open())).toEqual([10]);
    device.quota *= 10;
    enter(store, 30);
    expect(points(device.open())).toEqual([30, 20, 10]);
  });

  test("when the exact world does not fit, the checkpoint is still kept", () => {
    const device = createDevice();
    const world = flown(2400);
    device.quota = 1500;
    device.open().suspend(world);
    expect(device.open().resume()).toMatchObject({ tick: 0, score: world.score });
  });
});

describe("a save that cannot be read", () => {
  test.each([
    ["corrupt", VERSION_1.slice(0, 500), "damaged"],
    ["newer", NEWER, "newer version"],
    ["empty", "", "damaged"],
  ])("%s: it is set aside, the player is told once, and saving goes on", (_, text, cause) => {
    const device = createDevice({ [KEY]: text });
    expect(device.open().takeNotices()).toEqual([expect.stringContaining(cause)]);
    const store = device.open();
    expect(store.takeNotices()).toEqual([]);
    enter(store, 10);
    expect(points(device.open())).toEqual([10]);
    expect(device.items.get(`${KEY}.aside.1`)).toBe(text);
  });

  test("a second one does not replace the first", () => {
    const device = createDevice({ [KEY]: "second", [`${KEY}.aside.1`]: "first" });
    device.open();
    expect([...device.items.values()]).toEqual(expect.arrayContaining(["first", "second"]));
  });

  test("with no room for a copy, it is not written over", () => {
    const text = "?".repeat(5000);
    const device = createDevice({ [KEY]: text });
    device.quota = 6000;
    const store = device.open();
    enter(store, 10);
    expect([...device.items]).toEqual([[KEY, text]]);
    expect(points(store)).toEqual([10]);
    expect(store.takeNotices().join()).toMatch(/left untouched.*cannot save/);
  });

  test("one that an older release set aside comes back once it can be read", () => {
    const device = createDevice();
    enter(device.open(), 10);
    device.items.set(`${KEY}.aside.1`, VERSION_1);
    device.open();
    expect([...device.items.keys()]).toEqual([KEY]);
    expect(points(device.open())).toEqual([412300, 96400, 51250, 10]);
  });

  test("whatever the damage, the game opens and plays on, and what it could not read is kept", () => {
    fc.assert(
      fc.property(fc.oneof(damagedText(VERSION_1), damagedJson(VERSION_1)), (text) => {
        const device = createDevice({ [KEY]: text });
        const store = device.open();
        const world = store.resume();
        if (world) play(world, FIRE, 5);
        if (world) store.suspend(world);
        enter(store, 10);
        const told = store.takeNotices().length > 0;
        expect([...device.items.values()].includes(text)).toBe(told);
        const again = device.open();
        expect(again.takeNotices()).toEqual([]);
        expect(points(again)).toContain(10);
      }),
      { seed: 1, numRuns: 1000 },
    );
  });
});

describe("two tabs", () => {
  test("each sets a score and a setting, and all are kept", () => {
    const device = createDevice();
    const [left, right] = [device.open(), device.open()];
    enter(left, 10);
    left.update((save) => ({ ...save, settings: { ...save.settings, music: 0 } }));
    enter(right, 20);
    right.update((save) => ({ ...save, settings: { ...save.settings, effects: 0 } }));
    expect(points(device.open())).toEqual([20, 10]);
    expect(device.open().save.settings).toMatchObject({ music: 0, effects: 0 });
  });

  test("the end of one's run does not clear the other's", () => {
    const device = createDevice();
    const [left, right] = [device.open(), device.open()];
    const [ours, theirs] = [flown(10, { seed: 1 }), flown(10, { seed: 2 })];
    left.suspend(ours);
    right.suspend(theirs);
    left.clearRun(ours);
    expect(device.open().resume()?.seed).toBe(2);
    right.clearRun(theirs);
    expect(device.open().resume()).toBeUndefined();
  });

  test("an older release leaves a running newer one's save in place, and saves beside it", () => {
    const device = createDevice();
    const older = device.open();
    enter(older, 10);
    device.items.set(KEY, NEWER);
    enter(older, 20);
    enter(older, 30);
    expect(device.items.get(KEY)).toBe(NEWER);
    expect(device.items.size).toBe(2);
    device.items.set(KEY, VERSION_1);
    expect(points(device.open())).toEqual([412300, 96400, 51250, 30, 20, 10]);
  });
});
