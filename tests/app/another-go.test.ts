/** Restart, Retry, Practice's terms and past Dailies. */
import { afterEach, expect, test, vi } from "vitest";
import { optionsForRetry } from "../../src/app/run-options.ts";
import { changeSettings } from "../../src/app/run-storage.ts";
import { createDevice } from "../save/device.ts";
import { startGame } from "./tab.ts";

afterEach(vi.useRealTimers);

const MISSION = { mode: "mission", stage: 1, seed: 3 };
const idle = () => ({ dx: 0, dy: 0, fire: false, bomb: false });

async function paused(options) {
  const game = await startGame(createDevice());
  game.start(options);
  game.fly(({ score }) => score > 0);
  game.pause();
  return game;
}

test("Restart enters the run's score and replay once, however often it is pressed", async () => {
  const game = await paused(MISSION);
  const { score } = game.run.world;
  game.restart();
  const { run } = game;
  game.restart();
  expect([game.run === run, run.world.tick, game.state.value.phase]).toEqual([true, 0, "flying"]);
  game.fly(2);
  expect(game.store.save).toMatchObject({ scores: [{ points: score }], replays: [{ ghost: { score } }] });
  expect(game.store.save.runs).toHaveLength(1);
});

test("Restart asks first once a stage is cleared, and ends nothing until it is answered", async () => {
  const game = await paused({ mode: "campaign", seed: 3 });
  game.run.world.cleared.push(game.run.world.tally);
  game.restart();
  expect(game.state.value).toMatchObject({ phase: "paused", pending: { mode: "campaign" } });
  expect(game.store.save).toMatchObject({ scores: [], runs: [{}] });
});

test("Retry keeps a plane that was lent, until another is chosen", async () => {
  const game = await paused({ ...MISSION, plane: "swift" });
  const retried = () => {
    game.start(optionsForRetry(game.run, game.store.settings));
    return game.run.world.player.plane;
  };
  expect(retried()).toBe("swift");
  changeSettings(game.store, { plane: "bison" });
  expect(retried()).toBe("bison");
});

test("a past Daily scores on its own board, leaves the streak alone and is retried as itself", async () => {
  vi.setSystemTime(new Date("2027-03-09T12:00"));
  const game = await paused({ mode: "daily", date: "2027-03-02" });
  game.restart();
  expect(game.store.save.scores).toMatchObject([{ date: "2027-03-02" }]);
  expect(game.store.save.calendar).toEqual({});
  expect(game.run.world.seed).toBe(20270302);
});

test("Practice has the guns chosen and counts hits without dying, and no other mode does", async () => {
  const game = await startGame(createDevice());
  game.state.change({ weapon: "homing", durable: true });
  game.start({ mode: "practice", level: "ace", boss: "pelican", seed: 1 });
  game.fly(({ player }) => player.hits > player.maxHp, idle);
  expect(game.run.world.player).toMatchObject({ weapon: "homing", hits: 4, hp: 3 });
  game.start(MISSION);
  expect(game.run.world).toMatchObject({ player: { weapon: "spread" }, debug: { durable: false } });
});
