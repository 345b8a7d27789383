/** Any sequence of playing, quitting, killing, replacing, importing and updating, in two tabs, against a simple model. */
import fc from "fast-check";
import { afterEach, expect, test, vi } from "vitest";
import { boardId, boardOf } from "../../src/career/boards.ts";
import { localDay } from "../../src/career/calendar.ts";
import { totalOf } from "../../src/career/totals.ts";
import { verdictOn } from "../../src/replay/verify.ts";
import { bestReplayOn } from "../../src/save/best-replays.ts";
import { exportFile } from "../../src/save/transfer.ts";
import { createDevice, KEY } from "../save/device.ts";
import { gameIn } from "./tab.ts";

afterEach(vi.useRealTimers);

const BATTLES = [
  { mode: "campaign", level: "ace" },
  { mode: "endless", level: "ace" },
  { mode: "mission", stage: 2, level: "ace" },
  { mode: "daily" },
  { mode: "endless", level: "hard", toBeat: 100 },
];
/** The game promises to have saved by each of these. */
const SAVED_AT = ["stageStart", "wave", "lost"];
const HOURS_A_STEP = 5;

/** What the player has earned: each run's best saved score, and all the ticks that were flown and saved. */
function createModel() {
  return { runs: new Map(), ticks: 0, ended: new Set() };
}

async function createSystem() {
  const device = createDevice();
  return { device, tabs: [gameIn(await device.open()), gameIn(await device.open())], backups: [] };
}

/** Flies on, and then pauses, unless the tab is to be killed with no warning. */
function fly(model, game, ticks, pauses) {
  const { world, startedAt } = game.run;
  const last = world.tick + ticks;
  let savedAt = world.tick;
  function noteSaved() {
    const score = Math.max(world.score, model.runs.get(startedAt)?.score ?? 0);
    model.runs.set(startedAt, { score, board: boardOf(world) });
    model.ticks += world.tick - savedAt;
    savedAt = world.tick;
  }
  model.ended.delete(startedAt);
  game.fly(({ events, tick }) => {
    if (events.some(({ type }) => SAVED_AT.includes(type))) noteSaved();
    return tick >= last;
  });
  if (pauses) game.pause();
  if (pauses || world.status === "lost") noteSaved();
}

const ACTIONS = {
  start(_model, { tabs }, { tab, pick }) {
    tabs[tab].quit();
    tabs[tab].start({ ...BATTLES[pick % BATTLES.length], seed: pick });
    return true;
  },
  continue(_model, { tabs }, { tab, pick }) {
    const { runs } = tabs[tab].store.save;
    const run = runs[pick % runs.length];
    if (!run) return false;
    tabs[tab].restore(run);
    expect(tabs[tab].run.world).toMatchObject({ tick: run.replay.ghost.ticks, score: run.checkpoint.score });
    return true;
  },
  resume(_model, { tabs }, { tab, pick }) {
    const game = tabs[tab];
    if (game.state.value.phase !== "paused") return false;
    game.resume();
    const { conflict } = game.state.value;
    if (conflict && pick % 2) game.restore(conflict.other);
    else conflict?.goOn();
    return true;
  },
  quit: (_model, { tabs }, { tab }) => tabs[tab].quit(),
  giveUp(_model, { tabs }, { tab }) {
    if (tabs[tab].run?.world.status === "lost") tabs[tab].giveUp();
    tabs[tab].quit();
  },
  export: (_model, { tabs, backups }, { tab }) => void backups.push(exportFile(tabs[tab].store.save)),
  async import(model, { tabs, backups }, { tab, pick }) {
    if (backups.length > 0) await tabs[tab].store.importFrom(backups[pick % backups.length], pick > 4);
    expect(tabs[tab].store.save.runs.filter(({ startedAt }) => model.ended.has(startedAt))).toEqual([]);
  },
  async update(_model, system) {
    const { device } = system;
    await device.settle();
    device.items.set(KEY, device.items.get(KEY).replaceAll(/"version":"[^"]+"/g, '"version":"older"'));
    system.tabs = [gameIn(await device.restart()), gameIn(await device.open())];
  },
};

const step = fc.record({
  action: fc.constantFrom("start", "continue", "resume", ...Object.keys(ACTIONS)),
  tab: fc.nat(1),
  pick: fc.nat(9),
  ticks: fc.integer({ min: 300, max: 900 }),
  isKilled: fc.boolean(),
});

async function perform(model, system, { action, ...choices }) {
  const { tab, ticks, isKilled } = choices;
  vi.setSystemTime(Date.now() + HOURS_A_STEP * 3_600_000);
  const takesOff = await ACTIONS[action](model, system, choices);
  if (takesOff) fly(model, system.tabs[tab], ticks, !isKilled);
  if (takesOff && isKilled) system.tabs[tab] = gameIn(await system.device.open());
  await system.device.settle();
  for (const { store } of system.tabs) store.refresh();
  const alive = system.tabs[0].store.save.runs.map(({ startedAt }) => startedAt);
  for (const startedAt of model.runs.keys()) if (!alive.includes(startedAt)) model.ended.add(startedAt);
}

/** Ends every run that is left, and gives the save. */
async function finalSave({ device }) {
  const game = gameIn(await device.restart());
  for (const run of game.store.save.runs) {
    game.restore(run);
    game.giveUp();
  }
  return (await device.restart()).save;
}

test("nothing earned is lost, or counted twice", async () => {
  await fc.assert(
    fc.asyncProperty(fc.array(step, { minLength: 8, maxLength: 14 }), async (steps) => {
      vi.setSystemTime(new Date("2027-03-01T12:00"));
      const [model, system] = [createModel(), await createSystem()];
      for (const each of steps) await perform(model, system, each);
      const save = await finalSave(system);

      const scored = [...model.runs].filter(([, { score }]) => score > 0);
      expect(save.scores.map(({ at, points }) => [at, points]).sort()).toEqual(
        scored.map(([at, { score }]) => [at, score]).sort(),
      );
      expect(totalOf(save.career, "ticks")).toBe(model.ticks);
      const days = [...model.runs].flatMap(([at, { board }]) =>
        board.date ? localDay(new Date(at)).date : [],
      );
      expect(new Set(Object.keys(save.calendar))).toEqual(new Set(days));
      for (const replay of save.replays) expect(verdictOn(replay).type).toBe("proved");
      for (const [, { board }] of scored) {
        const best = save.scores.find((score) => boardId(score) === boardId(board));
        expect(bestReplayOn(save, board)?.ghost.score).toBe(best.points);
      }
    }),
    { seed: 1, numRuns: 40 },
  );
});
