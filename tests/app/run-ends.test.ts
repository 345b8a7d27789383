/** However a run stops, all that it earned is entered. */
import { afterEach, describe, expect, test, vi } from "vitest";
import { optionsForChallenge } from "../../src/app/run-options.ts";
import { replayOf } from "../../src/app/run-replay.ts";
import { resetRival } from "../../src/app/run-storage.ts";
import { meritOf } from "../../src/career/ranks.ts";
import { createPilot } from "../../src/pilots/index.ts";
import { verdictOn } from "../../src/replay/verify.ts";
import { clashesBetween } from "../../src/save/merge.ts";
import { exportFile, readExport } from "../../src/save/transfer.ts";
import { BLANK_FILE, isBlankFile, outcomeOf, ticks } from "../../src/sim/internal.ts";
import { resultOf } from "../../src/ui/sharing/result.ts";
import { createDevice, KEY } from "../save/device.ts";
import { gameIn, startGame } from "./tab.ts";

afterEach(vi.useRealTimers);

const ENDLESS = { mode: "endless", seed: 1 };
const CAMPAIGN = { mode: "campaign", level: "easy", seed: 3 };
const MISSION = { mode: "mission", stage: 1, level: "easy", seed: 3 };
const expert = () => createPilot("expert", 1);
const onStageCard = ({ progress }) => progress.phase === "tally";
const points = ({ store }) => store.save.scores.map((score) => score.points);
const modes = ({ store }) => store.save.runs.map(({ checkpoint }) => checkpoint.mode);
const verdicts = ({ store }) => store.save.replays.map((replay) => verdictOn(replay).type);

function continueLast(game, index = 0) {
  game.restore(game.store.save.runs[index]);
  return game.run.world;
}

test("a Daily that is closed on its stage card gives its day, its win and its replay to the next day's run", async () => {
  const device = createDevice();
  vi.setSystemTime(new Date("2027-03-02T20:00"));
  const first = await startGame(device);
  first.start({ mode: "daily" });
  first.fly(onStageCard, expert());
  vi.setSystemTime(new Date("2027-03-03T08:00"));
  const game = await startGame(device);
  game.start(ENDLESS);
  game.fly(1);
  const { scores, calendar, career } = game.store.save;
  expect(scores).toMatchObject([{ date: "2027-03-02", won: true, points: first.run.world.score }]);
  expect(Object.keys(calendar)).toEqual(["2027-03-02"]);
  expect(career.honours).toContain("daily");
  expect(verdicts(game)).toEqual(["proved"]);
});

test("a run that was left is not said to have been shot down", async () => {
  const game = await startGame(createDevice());
  game.start(ENDLESS);
  game.fly(600);
  game.leave();
  game.start({ ...ENDLESS, level: "ace" });
  game.fly(({ status }) => status === "lost");
  const told = game.store.save.scores.map((score) => [score.level, resultOf(score, undefined, 0).outcome]);
  expect(Object.fromEntries(told)).toEqual({ normal: "Left the fight", ace: "Shot down" });
});

test.each(["mission", "campaign"])(
  "a last boss that escapes from a %s is neither a win nor a crash",
  async (mode) => {
    const game = await startGame(createDevice());
    game.start({ mode, stage: 5, level: "easy", seed: 1, boss: true });
    const { world } = game.run;
    world.player.lives = 99;
    game.fly(
      () => false,
      () => ({ dx: 0, dy: 0, fire: false, bomb: false }),
    );
    world.score += 10;
    game.giveUp();
    expect(outcomeOf(world)).toBe("escaped");
    expect(game.store.save.scores).toMatchObject([{ won: false, loss: "escaped" }]);
  },
);

describe("one run at two points", () => {
  async function backups() {
    const game = await startGame(createDevice());
    game.start(ENDLESS);
    return [500, 500].map((more) => {
      game.resume();
      game.fly(more, expert());
      game.pause();
      return { file: exportFile(game.store.save), score: game.run.world.score };
    });
  }

  test("taking the earlier from an import enters the later one's score", async () => {
    const [early, late] = await backups();
    const game = await startGame(createDevice());
    await game.store.importFrom(late.file);
    await game.store.importFrom(early.file, true);
    expect(points(game)).toEqual([late.score]);
    expect(continueLast(game)).toMatchObject({ tick: 500, score: early.score });
  });

  test("so does going on in the tab that is behind", async () => {
    const device = createDevice();
    const behind = await startGame(device);
    behind.start(ENDLESS);
    behind.fly(500, expert());
    behind.pause();
    const ahead = gameIn(await device.open());
    continueLast(ahead);
    ahead.fly(500, expert());
    ahead.pause();
    behind.resume();
    behind.state.value.conflict.goOn();
    expect(points(behind)).toEqual([ahead.run.world.score]);
    expect(behind.store.save.runs).toMatchObject([{ checkpoint: { score: behind.run.world.score } }]);
  });

  test("an old backup does not bring back a run that has ended, even one that made no board", async () => {
    const game = await startGame(createDevice());
    game.start(ENDLESS);
    game.fly(1);
    const backup = exportFile(game.store.save);
    game.giveUp();
    await game.store.importFrom(backup);
    expect(game.store.save).toMatchObject({ runs: [], scores: [] });
    game.start(CAMPAIGN);
    game.fly(1);
    expect(clashesBetween(game.store.save, await readExport(backup))).toEqual([]);
  });
});

test.each([
  ["mission", MISSION],
  ["endless", optionsForChallenge({ ...ENDLESS, level: "hard", score: 500 })],
])("a campaign that was quit and a %s that was closed can both be continued", async (mode, options) => {
  const device = createDevice();
  const first = await startGame(device);
  for (const each of [CAMPAIGN, options]) {
    first.request(each);
    first.fly(400);
    first.leave();
  }
  const game = await startGame(device);
  expect([modes(game), points(game)]).toEqual([[mode, "campaign"], []]);
  expect(continueLast(game, 1)).toMatchObject({ mode: "campaign", tick: 400 });
});

describe("a run keeps its replay", () => {
  const KNOWN = { ...BLANK_FILE, duels: 2, dodge: "L".repeat(20) };
  const setFile = ({ store }, rival) => store.update((save) => ({ ...save, rival }));
  const isInDuel = ({ enemies }) => enemies.some(({ kind, age }) => kind === "rival" && age > 200);

  test("when another has added to the rival's file, and the file keeps what both taught her", async () => {
    const game = await startGame(createDevice());
    game.start(CAMPAIGN);
    game.fly(400, expert());
    game.leave();
    setFile(game, KNOWN);
    continueLast(game);
    game.fly(({ rival }) => rival.duels === 1 && rival.dodge.length >= 2, expert());
    game.pause();
    expect(verdictOn(replayOf(game.run)).type).toBe("proved");
    expect(game.store.save.rival).toMatchObject({
      duels: 3,
      dodge: KNOWN.dodge + game.run.world.rival.dodge,
    });
  });

  test("when the file is burnt in the middle of a duel, and what she notes after can be burnt too", async () => {
    const game = await startGame(createDevice());
    setFile(game, KNOWN);
    game.start({ ...MISSION, stage: 3 });
    game.fly(isInDuel, expert());
    game.leave();
    resetRival(game.store);
    expect(continueLast(game).rival).toEqual(BLANK_FILE);
    game.fly(({ rival }) => rival.seat.length > 2, expert());
    game.pause();
    expect(verdictOn(replayOf(game.run)).type).toBe("proved");
    expect([game.store.save.rival.duels, isBlankFile(game.store.save.rival)]).toEqual([0, false]);
  });

  test("when it is killed after seven minutes", async () => {
    const device = createDevice();
    const first = await startGame(device);
    first.start(CAMPAIGN);
    first.fly(ticks(7 * 60), expert());
    const game = await startGame(device);
    expect(continueLast(game).tick).toBeGreaterThan(ticks(6 * 60));
    expect(verdictOn(replayOf(game.run)).type).toBe("proved");
  });

  test.each([false, true])(
    'when it is left at "Fly on?" (and a continue is taken: %s)',
    async (continues) => {
      const game = await startGame(createDevice());
      game.start({ ...CAMPAIGN, level: "ace" });
      // A continue before the boss would go back to no score, which is not entered.
      game.fly(({ progress }) => progress.phase === "warning", expert());
      game.fly(() => false);
      if (continues) game.useContinue();
      const { score } = game.run.world;
      game.leave();
      game.start(ENDLESS);
      game.fly(1);
      expect([points(game), verdicts(game)]).toEqual([[score], ["proved"]]);
    },
  );

  test("and its very tick, after an update that lays worlds out differently", async () => {
    const device = createDevice();
    const first = await startGame(device);
    first.start(CAMPAIGN);
    first.fly(700);
    first.pause();
    device.items.set(KEY, device.items.get(KEY).replace(/"version":"[^"]+"/, '"version":"older"'));
    const game = await startGame(device);
    expect(continueLast(game)).toEqual(first.run.world);
    expect(replayOf(game.run)).toEqual(replayOf(first.run));
  });
});

test("the medals and merit that a run won before a restart are still its own, and only they", async () => {
  const device = createDevice();
  const first = await startGame(device);
  first.start(MISSION);
  first.fly(({ tally }) => tally.medals.length > 0, expert());
  const game = await startGame(device);
  continueLast(game);
  game.fly(() => false, expert());
  const { medals } = game.run.world.tally;
  expect(medals.length).toBeGreaterThan(1);
  expect(game.run.earned).toMatchObject({
    merit: meritOf(game.store.save),
    medals: medals.map((name) => `1 ${name}`),
  });

  game.start(MISSION);
  game.fly(() => false, expert());
  const again = game.run.world.tally.medals;
  expect(again.filter((name) => medals.includes(name))).not.toEqual([]);
  expect(game.run.earned.medals).toEqual(
    again.filter((name) => !medals.includes(name)).map((name) => `1 ${name}`),
  );
});

test("racing a ghost meets the squadrons that the ghost met, however differently one flies", async () => {
  const game = await startGame(createDevice());
  function wavesMet(pilot, seed) {
    const waves = [];
    game.start({ mode: "mission", stage: 2, level: "normal", seed });
    game.run.world.player.lives = 99;
    game.fly(({ events, progress: { arrivals, squads }, tick }) => {
      const isNew = ({ squad }) => squad > (waves.at(-1)?.lastSquad ?? 0);
      if (events.some(({ type }) => type === "wave"))
        waves.push({ kinds: arrivals.filter(isNew).map(({ kind }) => kind), lastSquad: squads.at(-1)?.id });
      return tick > ticks(600);
    }, pilot);
    return waves.map(({ kinds }) => kinds.toSorted());
  }
  const ghosts = wavesMet(expert(), 5);
  expect(ghosts.length).toBeGreaterThan(10);
  expect(wavesMet(createPilot("novice", 1), 6)).toEqual(ghosts);
});
