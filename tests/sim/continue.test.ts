import { continueRun, createWorld } from "softkey-squadron";
import { describe, expect, test } from "vitest";
import { createPilot } from "../../src/pilots/index.ts";
import { canContinue } from "../../src/sim/continue.ts";
import { checkpointOf, resumeFrom } from "../../src/sim/run.ts";
import { FIRE, ofType, play } from "./play.ts";

const halfOf = (score) => 10 * Math.floor(score / 20);
const bossIn = ({ enemies, bossId }) => enemies.find(({ id }) => id === bossId);

function shootDown(world) {
  Object.assign(world.player, { lives: 1, hp: 1, shield: false, deathbombTicks: 1 });
  play(world, FIRE);
}

/** The expert flies until `until`, and is then shot down. */
function lostAt(until, options) {
  const world = createWorld({ seed: 1, level: "easy", ...options });
  const events = play(world, createPilot("expert", 1), until);
  shootDown(world);
  return { world, events };
}

test("there are three continues, and each restores the lives", () => {
  const world = createWorld({ seed: 1, level: "ace" });
  for (const used of [1, 2, 3]) {
    shootDown(world);
    continueRun(world);
    expect(world).toMatchObject({ status: "playing", continues: used, player: { lives: 3 } });
  }
  shootDown(world);
  expect(canContinue(world)).toBe(false);
});

test.each(["endless", "daily"])("%s has none", (mode) => {
  const world = createWorld({ seed: 1, level: "ace", mode });
  shootDown(world);
  continueRun(world);
  expect(world.status).toBe("lost");
});

describe("a continue among the waves", () => {
  const isThirdWave = ({ progress }) => progress.wave === 3;

  test("flies the stage again from its first wave, with nothing kept of what it paid", () => {
    const { world, events } = lostAt(isThirdWave);
    expect(world.tally.kills).toBeGreaterThan(0);
    continueRun(world);
    expect(world).toMatchObject({ score: 0, enemies: [], pickups: [], player: { power: 1 } });
    expect(world.tally).toMatchObject({ kills: 0, enemies: 0, feats: {}, deaths: 1 });
    expect(ofType(play(world, FIRE, isThirdWave), "wave")).toEqual(ofType(events, "wave"));
  });

  test("halves the score that the stage began with, and the next halves it again", () => {
    const world = createWorld({ seed: 1, level: "easy", boss: true });
    play(world, createPilot("expert", 1), ({ stage }) => stage === 2);
    let { score } = world;
    for (const _ of [1, 2]) {
      play(world, createPilot("expert", 1), ({ progress }) => progress.wave === 2);
      shootDown(world);
      continueRun(world);
      score = halfOf(score);
      expect(world).toMatchObject({ stage: 2, score, cleared: [{ stage: 1 }] });
    }
    expect(score).toBeGreaterThan(0);
  });

  test("goes back as far from a stored checkpoint as from the world itself", () => {
    const { world } = lostAt(isThirdWave);
    const resumed = resumeFrom(checkpointOf(world));
    continueRun(world);
    continueRun(resumed);
    expect(checkpointOf(resumed)).toEqual(checkpointOf(world));
  });

  test("goes back to a stored checkpoint that names no earlier point", () => {
    const checkpoint = checkpointOf(lostAt(isThirdWave).world);
    const resumed = resumeFrom({ ...checkpoint, continuePoint: null });
    continueRun(resumed);
    expect(resumed).toMatchObject({ score: halfOf(checkpoint.score), progress: { wave: checkpoint.wave } });
  });
});

test("a continue at a boss meets it again, whole, with no waves before it", () => {
  const { world } = lostAt((flown) => bossIn(flown)?.phase === 2, { boss: true });
  continueRun(world);
  const events = play(world, FIRE, bossIn);
  expect(ofType(events, "wave").map(({ name }) => name)).toEqual(["albatross"]);
  expect(bossIn(world)).toMatchObject({ phase: 1, hp: bossIn(world).maxHp });
  expect(world).toMatchObject({ score: 0, tally: { feats: {} } });
});
