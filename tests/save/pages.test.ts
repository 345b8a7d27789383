import { expect, onTestFinished, test, vi } from "vitest";
import { PAGE_KEY } from "../../src/save/pages.ts";
import { startGame } from "../app/tab.ts";
import { createDevice, KEY } from "./device.ts";

/** No two ticks are alike, as with a real thumb, so each takes six digits. */
const restless = ({ tick }) => ({
  dx: 3 * Math.sin(tick / 20),
  dy: Math.cos(tick / 7),
  fire: true,
  bomb: false,
});

const pagesOn = ({ items }) => [...items.keys()].filter((key) => key.startsWith(PAGE_KEY));

/** A run that is paused after three pages of inputs. */
async function longRun() {
  const device = createDevice();
  const game = await startGame(device);
  game.start({ mode: "campaign", level: "easy", seed: 1 });
  game.fly(4500, restless);
  game.pause();
  expect(pagesOn(device)).toHaveLength(3);
  return { device, game, run: game.store.save.runs[0] };
}

function flyOn(game, ticks) {
  game.resume();
  game.fly(ticks, restless);
  game.pause();
}

test("a long run comes back whole, in another tab and after a restart", async () => {
  const { device, run } = await longRun();
  expect((await device.open()).save.runs).toEqual([run]);
  expect((await device.restart()).save.runs).toEqual([run]);
});

test("a save writes only the pages that are new", async () => {
  const { device, game } = await longRun();
  const before = pagesOn(device);
  const write = vi.spyOn(device.items, "set");
  flyOn(game, 1400);
  const written = write.mock.calls.map(([key]) => key).filter((key) => key !== KEY);
  expect(written).toHaveLength(1);
  expect(pagesOn(device)).toEqual([...before, ...written]);
  expect(JSON.parse(device.items.get(KEY)).runs[0].replay.inputs.length).toBeLessThan(8192);
});

test("its pages go when a run ends, whichever tab ends it", async () => {
  const { device } = await longRun();
  const other = await startGame(device);
  other.restore(other.store.save.runs[0]);
  other.giveUp();
  expect(pagesOn(device)).toEqual([]);
});

test.each([
  ["lost", (items, key) => items.delete(key)],
  ["damaged", (items, key) => items.set(key, `A${items.get(key)}`)],
])("a page that is %s costs the replay, and not the run", async (_, harm) => {
  const { device, run } = await longRun();
  harm(device.items, pagesOn(device)[1]);
  const store = await device.restart();
  expect(store.save.runs).toEqual([{ ...run, replay: null }]);
  expect(store.takeWarnings()).toEqual([
    "The save is damaged: runs.replay is missing or wrong. The rest of it is still in use.",
  ]);
  const next = await device.restart();
  expect([next.save.runs, next.takeWarnings()]).toEqual([store.save.runs, []]);
});

test("Continue says so when it goes back to the start of the wave, and only then", async () => {
  const { device, game } = await longRun();
  const continued = async () => {
    const tab = await startGame(device);
    tab.restore(tab.store.save.runs[0]);
    return tab;
  };
  const whole = await continued();
  expect([whole.run.world.tick, whole.state.value.notice]).toEqual([game.run.world.tick, undefined]);
  expect(whole.store.takeWarnings()).toEqual([]);

  // A save in flight has no world, so its inputs are the only way back to its tick.
  whole.fly(() => !whole.store.save.runs[0].exact, restless);
  const { score } = whole.store.save.runs[0].checkpoint;
  device.items.delete(pagesOn(device)[1]);
  const rewound = await startGame(device);
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  rewound.restore(rewound.store.save.runs[0]);
  expect(rewound.run.world).toMatchObject({ tick: 0, score });
  // There is time to read it, and it leaves the field clear for flying.
  vi.advanceTimersByTime(4000);
  expect(rewound.state.value).toMatchObject({
    phase: "countdown",
    notice: "The run goes on from the start of the wave, and will have no replay.",
  });
  vi.advanceTimersByTime(200);
  expect(rewound.state.value).toMatchObject({ phase: "flying", notice: undefined });
});

test("a save that storage refuses leaves the old one whole, and nothing else", async () => {
  const { device, game, run } = await longRun();
  const before = new Map(device.items);
  const { set } = device.items;
  vi.spyOn(device.items, "set").mockImplementation(function (key, text) {
    if (key === KEY) throw new DOMException("Full", "QuotaExceededError");
    return set.call(this, key, text);
  });
  flyOn(game, 1400);
  expect([...device.items]).toEqual([...before]);
  expect((await device.restart()).save.runs).toEqual([run]);
});

test("storage that was cleared gets all the pages again", async () => {
  const { device, game } = await longRun();
  device.items.clear();
  flyOn(game, 10);
  expect((await device.restart()).save.runs).toEqual(game.store.save.runs);
});

test("a page that no save names is cleared at the start, unless a save is set aside", async () => {
  const stray = `${PAGE_KEY}abc`;
  const [plain, newer] = [createDevice({ [stray]: "x" }), createDevice({ [stray]: "x" })];
  newer.items.set(KEY, JSON.stringify({ format: "softkey-squadron", version: 99 }));
  for (const device of [plain, newer]) await device.open();
  expect([pagesOn(plain), pagesOn(newer)]).toEqual([[], [stray]]);
});
