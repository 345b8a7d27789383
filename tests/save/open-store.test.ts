import "fake-indexeddb/auto";
import { IDBFactory } from "fake-indexeddb";
import { openDB } from "idb";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { withScore } from "../../src/career/boards.ts";
import { openStore } from "../../src/save/open-store.ts";
import { EMPTY_SAVE } from "../../src/save/save.ts";
import { score } from "./rows.ts";

const KEY = "softkey-squadron";
const enter = (store, points) => store.update((save) => withScore(save, score(points)));
const points = (store) => store.save.scores.map((each) => each.points);

beforeEach(() => {
  const items = new Map();
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  vi.stubGlobal("indexedDB", new IDBFactory());
  vi.stubGlobal("navigator", {});
  vi.stubGlobal("addEventListener", () => {});
  vi.stubGlobal("localStorage", { getItem: (key) => items.get(key) ?? null, setItem: items.set.bind(items) });
  vi.stubGlobal("BroadcastChannel", () => {
    throw new DOMException("The operation is insecure.", "SecurityError");
  });
});

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

/** Lets IndexedDB do all that it can. */
async function idle() {
  for (let task = 0; task < 100; task++) await new Promise(setImmediate);
}

async function pass(ms) {
  await idle();
  await vi.advanceTimersByTimeAsync(ms);
  await idle();
}

/** Starts the game, which must take under two seconds. */
async function start() {
  const warnings = [];
  const opening = openStore((warning) => warnings.push(warning));
  await pass(2000);
  return Object.assign(await opening, { warnings });
}

/** Each of these silences IndexedDB, and gives the way to end that. */
const SILENCES = {
  "another tab never ends its transaction": async () => {
    const scores = (await openDB(KEY)).transaction("scores", "readwrite").store;
    let isHeld = true;
    (async () => {
      while (isHeld) await scores.count();
    })();
    return () => {
      isHeld = false;
    };
  },
  "requests to open it are lost": async () => {
    const lost = vi.spyOn(indexedDB, "open").mockImplementation(() => new IDBOpenDBRequest());
    return (store) => {
      lost.mockRestore();
      store.update((save) => save);
    };
  },
};

async function startInSilence(silence) {
  enter(await start(), 10);
  await idle();
  const end = await silence();
  return { store: await start(), end };
}

test("the game starts and saves where a channel to other tabs is refused", async () => {
  enter(await start(), 10);
  expect(points(await start())).toEqual([10]);
});

test("rows that come a little late join the save, with no warning", async () => {
  const { store, end } = await startInSilence(SILENCES["another tab never ends its transaction"]);
  enter(store, 20);
  expect(points(store)).toEqual([20]);
  end();
  await idle();
  expect([points(store), store.warnings]).toEqual([[20, 10], []]);
});

test.each(Object.entries(SILENCES))("when %s, the game says so, and loses nothing", async (_, silence) => {
  const { store, end } = await startInSilence(silence);
  for (const each of [20, 30, 40]) enter(store, each);
  const refused = vi.fn();
  store.importSave({ ...EMPTY_SAVE, scores: [score(99)] }).catch(refused);
  await pass(5000);
  expect(refused).toHaveBeenCalled();
  expect(store.warnings).toEqual([expect.stringContaining("could not be read")]);
  end(store);
  await idle();
  expect(points(store)).toEqual([40, 30, 20, 10]);
  expect(points(await start())).toEqual([40, 30, 20, 10]);
});
