/** All that goes round a race: getting in, leaving and coming back, and what it leaves in the save. */
import { beforeAll, describe, expect, test } from "vitest";
import { optionsForChallenge, optionsForRetry } from "../../src/app/run-options.ts";
import { challengeFrom, replayOf } from "../../src/app/run-replay.ts";
import { changeSettings } from "../../src/app/run-storage.ts";
import { alertsOpen, decksOpen, nextAlert, upgradesOpen } from "../../src/career/arms-race.ts";
import { upgradeId } from "../../src/career/met.ts";
import { MEDAL_MERIT, meritBySource } from "../../src/career/ranks.ts";
import { totalOf, withTotals } from "../../src/career/totals.ts";
import { createPilot } from "../../src/pilots/index.ts";
import { challengeLink, readLink } from "../../src/platform/links.ts";
import { readReplayFile, replayFile } from "../../src/replay/file.ts";
import { verdictOn } from "../../src/replay/verify.ts";
import { nemesesIn } from "../../src/save/nemeses.ts";
import { EMPTY_SAVE } from "../../src/save/save.ts";
import { DECKS, ROUNDS } from "../../src/sim/internal.ts";
import { createDevice, KEY } from "../save/device.ts";
import { FIRE, play } from "../sim/play.ts";
import { gameIn, startGame } from "./tab.ts";

const RACE = { mode: "arms-race", level: "easy", seed: 3 };
const json = JSON.stringify;
const pilot = () => createPilot("regular", 1);
const isDrafting = ({ offers, race }) => offers.length > 0 && race.draft.age > 20;
const isBreeding = ({ race }) => race.breeding?.generation === 1 && race.breeding.trial !== null;
const namesOffered = ({ offers }) => offers.map(({ name }) => name);

async function withAlertsWon(alert, level = "easy") {
  const game = await startGame(createDevice());
  game.store.update((save) => ({ ...save, medals: [{ stage: alert, level, medal: "alert" }] }));
  return game;
}

/** Puts a race on the card that follows its last boss, and flies it out. */
function win(game) {
  const { world } = game.run;
  Object.assign(world, { stage: ROUNDS, score: 1000 });
  Object.assign(world.progress, { phase: "tally", bossDown: true });
  game.fly(() => false);
  expect(world.status).toBe("won");
}

describe("alerts", () => {
  test("a win opens the next on its level and the easier ones, pays a medal, and is on the board with its alert", async () => {
    const game = await withAlertsWon(1, "normal");
    game.start({ ...RACE, level: "normal", alert: 2 });
    win(game);
    const { save } = game.store;
    expect(["easy", "normal", "hard"].map((level) => alertsOpen(save, level))).toEqual([3, 3, 1]);
    expect(meritBySource(save).medals).toBe(2 * MEDAL_MERIT.normal);
    expect(game.run.earned.medals).toEqual(["2 alert"]);
    expect(save.scores).toMatchObject([{ mode: "arms-race", alert: 2, won: true }]);
    expect(nextAlert(game.run.world, save)).toBe(3);
  });

  test("the one last chosen is flown, as far as it is open on the level, and Retry keeps the one that was flown", async () => {
    const game = await withAlertsWon(4);
    changeSettings(game.store, { alert: 4 });
    const alertFlown = (options) => game.start(options) ?? game.run.world.race.alert;
    expect([RACE, { ...RACE, level: "hard" }, { ...RACE, mode: "endless" }].map(alertFlown)).toEqual([
      4, 1, 1,
    ]);
    expect(alertFlown({ ...RACE, alert: 2 })).toBe(2);
    expect(alertFlown(optionsForRetry(game.run))).toBe(2);
  });

  test("a friend flies the sender's alert and deck, and opens nothing out of order", async () => {
    const sender = await withAlertsWon(6);
    sender.store.update((save) => withTotals(save, {}, { picks: 999 }));
    sender.start({ ...RACE, alert: 7 });
    const { challenge } = readLink(challengeLink(challengeFrom(sender.run), "https://example.test/"));
    const friend = await startGame(createDevice());
    friend.start(optionsForChallenge(challenge));
    expect(json(friend.run.world)).toBe(json(sender.run.world));
    expect(friend.run.world.race).toMatchObject({ alert: 7, deck: DECKS });
    win(friend);
    const { save } = friend.store;
    expect([alertsOpen(save, "easy"), decksOpen(save), save.medals]).toEqual([1, 1, []]);
    expect(nextAlert(friend.run.world, save)).toBeUndefined();
    friend.start(optionsForRetry(friend.run));
    expect(friend.run.world.race).toMatchObject({ alert: 7, deck: DECKS });
  });
});

test("picks open a deck for the next run, and the run that made them says how many upgrades have joined", async () => {
  const game = await startGame(createDevice());
  game.store.update((save) => withTotals(save, {}, { picks: 5 }));
  game.start(RACE);
  game.fly(({ player }) => player.upgrades.length === 1, pilot());
  const { save } = game.store;
  expect([game.run.world.race.deck, decksOpen(save)]).toEqual([1, 2]);
  expect(game.run.earned.upgrades).toBe(upgradesOpen(save).length - upgradesOpen(EMPTY_SAVE).length);
  expect(game.run.earned.upgrades).toBeGreaterThan(0);
  expect(save.met).toContain(upgradeId(game.run.world.player.upgrades[0]));
  game.start(RACE);
  expect(game.run.world.race.deck).toBe(2);
});

describe("a race that is left", () => {
  /** The stored save and the world, in the middle of a draft and of a breeding. */
  const moments = {};

  beforeAll(async () => {
    const device = createDevice();
    const game = await startGame(device);
    const flyer = pilot();
    game.start(RACE);
    const isSecondDraft = (world) => isDrafting(world) && world.player.upgrades.length > 0;
    for (const [name, isDue] of Object.entries({ draft: isSecondDraft, breeding: isBreeding })) {
      game.fly(isDue, flyer);
      game.pause();
      moments[name] = { items: Object.fromEntries(device.items), world: json(game.run.world) };
      game.resume();
    }
  });

  async function continued(moment, lost = {}) {
    const { items } = moments[moment];
    const save = JSON.parse(items[KEY]);
    const device = createDevice({ ...items, [KEY]: json({ ...save, runs: [{ ...save.runs[0], ...lost }] }) });
    const game = await startGame(device);
    game.restore(game.store.save.runs[0]);
    expect(game.store.takeWarnings()).toEqual([]);
    return Object.assign(game, { device });
  }

  const ONLY_CHECKPOINT = { exact: null, replay: null };

  test.each(["draft", "breeding"])(
    "in mid-%s goes on alike from its world and from its inputs",
    async (moment) => {
      const games = [await continued(moment), await continued(moment, { exact: null })];
      for (const game of games) expect(json(game.run.world)).toBe(moments[moment].world);
      for (const game of games) game.fly(700, pilot());
      expect(json(games[0].run.world)).toBe(json(games[1].run.world));
      expect(verdictOn(await readReplayFile(replayFile(replayOf(games[0].run)))).type).toBe("proved");
    },
  );

  test("in mid-draft is offered the same cards from its checkpoint alone, and counts no pick twice", async () => {
    const left = JSON.parse(moments.draft.world);
    const game = await continued("draft", ONLY_CHECKPOINT);
    game.fly(isDrafting, () => FIRE);
    game.pause();
    const { world } = game.run;
    expect([namesOffered(world), world.player.upgrades, world.score]).toEqual([
      namesOffered(left),
      left.player.upgrades,
      left.score,
    ]);
    expect(totalOf(game.store.save.career, "picks")).toBe(left.player.upgrades.length);
  });

  test("in mid-breeding breeds against the same flying from its checkpoint alone", async () => {
    const { world } = (await continued("breeding", ONLY_CHECKPOINT)).run;
    expect([world.stage, world.race.track]).toEqual([2, JSON.parse(moments.breeding.world).race.track]);
    play(world, FIRE, ({ progress }) => progress.phase === "waves");
    expect(world.race.bredFor).toBe(2);
    expect(world.race.population.filter(({ parents }) => parents.length > 0)).not.toEqual([]);
  });

  test("is not taken for another run when a second tab has rewritten the save", async () => {
    const game = await continued("breeding");
    game.fly(900, pilot());
    game.pause();
    gameIn(await game.device.open());
    game.resume();
    expect(game.state.value.conflict).toBeUndefined();
  });

  test.each([
    ["draft", 0],
    ["breeding", 1],
  ])("after its %s, and then replaced, leaves %d nemeses and no bred name", async (moment, count) => {
    const game = await continued(moment);
    game.fly(700, pilot());
    game.leave();
    game.start({ mode: "campaign" });
    game.fly(1);
    const { save } = await game.device.restart();
    expect(nemesesIn(save)).toHaveLength(count);
    expect(json(save)).not.toContain("bred-");
  });
});
