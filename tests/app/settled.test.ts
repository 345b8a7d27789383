/** The director knows the player from one run to the next, and what is shared stays exact. */
import { expect, test } from "vitest";
import { optionsForChallenge } from "../../src/app/run-options.ts";
import { challengeFrom, replayOf } from "../../src/app/run-replay.ts";
import { totalOf } from "../../src/career/totals.ts";
import { createPilot } from "../../src/pilots/index.ts";
import { readChallenge, writeChallenge } from "../../src/replay/challenge.ts";
import { verdictOn } from "../../src/replay/verify.ts";
import { LEVEL_RULES, ticks } from "../../src/sim/internal.ts";
import { createDevice } from "../save/device.ts";
import { startGame } from "./tab.ts";

const expert = () => createPilot("expert", 1);

async function gameSettledAt(normal) {
  const game = await startGame(createDevice());
  game.store.update((save) => ({ ...save, settled: { normal } }));
  return game;
}

function threatAtStart(game, options) {
  game.start(options);
  return game.run.world.threat;
}

test("a first run starts gently and rises, and after a reload the next starts where it settled", async () => {
  const device = createDevice();
  const first = await startGame(device);
  expect(threatAtStart(first, { seed: 1 })).toBe(LEVEL_RULES.normal.first);
  first.fly(ticks(90), expert());
  first.leave();
  const game = await startGame(device);
  expect(game.store.save.settled.normal).toBeGreaterThan(LEVEL_RULES.normal.first + 0.05);
  expect(threatAtStart(game, {})).toBe(first.store.save.settled.normal);
  expect(threatAtStart(game, { level: "hard" })).toBe(LEVEL_RULES.hard.first);
});

test.each([{ mode: "daily" }, { mode: "endless" }, { adaptive: false }])(
  "%o starts alike for everyone",
  async (options) => {
    const stranger = await startGame(createDevice());
    expect(threatAtStart(await gameSettledAt(0.33), options)).toBe(threatAtStart(stranger, options));
  },
);

test("a replay and a challenge start where their pilot did, and teach the director nothing", async () => {
  const sender = await gameSettledAt(0.33);
  sender.start({ seed: 1 });
  sender.fly(ticks(20), expert());
  expect(verdictOn(replayOf(sender.run)).type).toBe("proved");
  const challenge = readChallenge(writeChallenge(challengeFrom(sender.run), 1000));

  const friend = await gameSettledAt(0.02);
  expect(threatAtStart(friend, optionsForChallenge(challenge))).toBe(0.33);
  friend.fly(ticks(70), expert());
  friend.leave();
  expect(friend.store.save.settled).toEqual({ normal: 0.02 });
  expect(threatAtStart(friend, optionsForChallenge({ ...challenge, threat: undefined }))).toBe(0.33);
  expect(threatAtStart(friend, optionsForChallenge({ ...challenge, threat: 1 }))).toBe(
    LEVEL_RULES.normal.high,
  );
});

test("what a continue flies again is not added to the career again, even after a reload", async () => {
  const device = createDevice();
  const first = await startGame(device);
  first.start({ seed: 1 });
  first.fly(({ progress }) => progress.wave === 4, expert());
  Object.assign(first.run.world.player, { lives: 1, hp: 1, shield: false, deathbombTicks: 1 });
  first.fly(ticks(5));
  const { kills } = first.run.world.tally;
  first.useContinue();
  first.leave();

  const game = await startGame(device);
  game.restore(game.store.save.runs[0]);
  game.fly(({ progress }) => progress.wave === 2, expert());
  expect(game.run.world.tally.kills).toBeGreaterThan(0);
  game.leave();
  expect(totalOf(game.store.save.career, "kills")).toBe(kills);
});
