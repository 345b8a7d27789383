import { createWorld } from "softkey-squadron";
import { describe, expect, test } from "vitest";
import { createPilot } from "../../src/pilots/index.ts";
import { continueRun } from "../../src/sim/continue.ts";
import { checkpointOf, dailyOptions, resumeFrom } from "../../src/sim/run.ts";
import { FIRE, ofType, play } from "./play.ts";

describe("Daily", () => {
  const squadronsMet = (date, pilot) => {
    const world = createWorld({ ...dailyOptions(date), debug: { immortal: true } });
    const met = new Map();
    play(world, createPilot(pilot, 1), ({ progress }) => {
      if (!met.has(progress.wave))
        met.set(
          progress.wave,
          progress.arrivals.map(({ kind, x }) => `${kind} ${x}`),
        );
      return progress.phase === "boss";
    });
    return { met, threats: new Set(world.director.history.map(({ threat }) => threat)) };
  };

  const expert = squadronsMet("2026-12-25", "expert");

  test("gives every player the same waves at one fixed threat", () => {
    expect(squadronsMet("2026-12-25", "novice")).toEqual(expert);
    expect(expert.threats.size).toBe(1);
  });

  test("is another battle the next day", () => {
    expect(squadronsMet("2026-12-26", "expert").met).not.toEqual(expert.met);
  });
});

describe("a checkpoint", () => {
  test("starts the current wave again with the same score, lives and weapons", () => {
    const world = createWorld({ seed: 5, level: "easy", stage: 2 });
    const events = play(world, createPilot("expert", 1), ({ progress }) => progress.wave === 10);
    const checkpoint = checkpointOf(world);
    const resumed = resumeFrom(checkpoint);
    expect(checkpointOf(resumed)).toEqual(checkpoint);
    const replayed = play(resumed, FIRE, ({ progress }) => progress.wave === 10);
    expect(ofType(replayed, "wave")).toEqual(ofType(events, "wave").slice(-1));
  });

  test("taken during a tally starts the next stage", () => {
    const world = createWorld({ seed: 5, level: "easy", boss: true });
    play(world, createPilot("expert", 1), ({ progress }) => progress.phase === "tally");
    expect(checkpointOf(world)).toMatchObject({ stage: 2, wave: 0, score: world.score });
  });

  describe("at the boss, after a lost life", () => {
    const world = createWorld({ seed: 5, level: "easy" });
    play(world, FIRE, ({ tally, player }) => tally.deaths === 1 && player.respawnTicks === 0);
    play(world, createPilot("expert", 1), ({ progress }) => progress.phase === "boss");
    const checkpoint = checkpointOf(world);
    function tallyAfterWinning(from) {
      const resumed = resumeFrom(from, { immortal: true });
      play(resumed, createPilot("expert", 1), ({ progress }) => progress.phase === "tally");
      expect(resumed.progress.bossDown).toBe(true);
      return resumed.tally;
    }

    test("keeps the threat and the stage's figures, so it earns no Survivor", () => {
      expect(world.threat).not.toBe(createWorld({ seed: 5, level: "easy" }).threat);
      expect(resumeFrom(checkpoint)).toMatchObject({
        threat: world.threat,
        player: { hits: world.player.hits },
      });
      const tally = tallyAfterWinning(checkpoint);
      expect(tally.deaths).toBe(1);
      expect(tally.kills).toBe(world.tally.kills + 1);
      expect(tally.medals).not.toContain("survivor");
    });

    test("earns no medal for the whole stage when its figures are not known", () => {
      expect(tallyAfterWinning({ ...checkpoint, tally: null }).medals).toEqual([]);
    });
  });

  test("of a run that is lost asks for a continue again, at its price", () => {
    const world = createWorld({ seed: 1, level: "ace" });
    play(world, FIRE);
    const resumed = resumeFrom(checkpointOf(world));
    expect(resumed).toMatchObject({ status: "lost", score: world.score, player: { lives: 0 } });
    continueRun(world);
    continueRun(resumed);
    expect(resumed).toMatchObject({ status: "playing", continues: 1, score: world.score });
  });

  test("does not repair the plane", () => {
    const world = createWorld({ seed: 1, level: "ace" });
    play(world, FIRE, ({ player }) => player.hits === 1);
    expect(resumeFrom(checkpointOf(world)).player.hp).toBe(world.player.maxHp - 1);
  });

  test("taken during the last tally wins, with no second fight and no second bonus", () => {
    const world = createWorld({ seed: 5, level: "easy", stage: 5, boss: true, debug: { immortal: true } });
    play(world, createPilot("expert", 1), ({ progress }) => progress.phase === "tally");
    const resumed = resumeFrom(checkpointOf(world));
    expect(ofType(play(resumed, FIRE), "spawn")).toEqual([]);
    expect(resumed).toMatchObject({ status: "won", score: world.score, cleared: world.cleared });
  });

  test("from other rules is brought inside today's limits", () => {
    const today = checkpointOf(createWorld({ seed: 5, level: "easy" }));
    const { player, progress } = resumeFrom({ ...today, wave: 99, power: 99, wingmen: 6, bombs: 40 });
    expect([progress.wave, player.power, player.wingmen.length, player.bombs]).toEqual([
      progress.waves,
      3,
      2,
      5,
    ]);
  });
});

test("a checkpoint taken while the plane is down has the bombs that its replacement gets", () => {
  const world = createWorld({ seed: 1, level: "normal" });
  const { bombs } = world.player;
  world.player.bombs = 0;
  expect(checkpointOf(world).bombs).toBe(0);
  world.player.respawnTicks = 30;
  expect(resumeFrom(checkpointOf(world)).player.bombs).toBe(bombs);
  expect(bombs).toBeGreaterThan(0);
});
