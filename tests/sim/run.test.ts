import { createWorld } from "softkey-squadron";
import { describe, expect, test } from "vitest";
import { createPilot } from "../../src/pilots/index.ts";
import { canContinue, checkpointOf, continueRun, dailyOptions, resumeFrom } from "../../src/sim/run.ts";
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

  test("gives every player the same waves at one fixed threat", () => {
    const expert = squadronsMet("2026-12-25", "expert");
    expect(squadronsMet("2026-12-25", "novice")).toEqual(expert);
    expect(expert.threats.size).toBe(1);
  });

  test("is another battle the next day", () => {
    expect(squadronsMet("2026-12-26", "expert").met).not.toEqual(squadronsMet("2026-12-25", "expert").met);
  });
});

describe("continues", () => {
  test("there are three, and each restores the lives and halves the score", () => {
    const world = createWorld({ seed: 1, level: "ace" });
    for (const used of [1, 2, 3]) {
      play(world, FIRE);
      const { score } = world;
      continueRun(world);
      expect(world).toMatchObject({ status: "playing", continues: used, player: { lives: 3 } });
      expect(Math.abs(world.score - score / 2)).toBeLessThan(10);
    }
    play(world, FIRE);
    expect(canContinue(world)).toBe(false);
  });

  test.each(["endless", "daily"])("%s has none", (mode) => {
    const world = createWorld({ seed: 1, level: "ace", mode });
    play(world, FIRE);
    continueRun(world);
    expect(world.status).toBe("lost");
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

  test("from other rules is brought inside today's limits", () => {
    const today = checkpointOf(createWorld({ seed: 5, level: "easy" }));
    const { player, progress } = resumeFrom({ ...today, wave: 99, power: 9, wingmen: 6, bombs: 40 });
    expect([progress.wave, player.power, player.wingmen.length, player.bombs]).toEqual([
      progress.waves,
      4,
      2,
      5,
    ]);
  });
});
