import { expect, test } from "vitest";
import { createPilot } from "../../../src/pilots/index.ts";
import { attackingBoss, payForAttack, spendPointAllowance } from "../../../src/sim/enemies/attack.ts";
import { builtInKind, copyWorld, createWorld, ticks } from "../../../src/sim/internal.ts";
import { award, CHAIN_TICKS, FIRST_LIFE_SCORE, killsFor } from "../../../src/sim/player/score.ts";
import { ahead, emptySky, FIRE, ofType, play, STILL, shootAtPlayer } from "../play.ts";

const IMMORTAL = { immortal: true };
const isFlawless = ({ bonus }) => bonus === "flawless";

function pointsForGnats(world, count) {
  return Array.from({ length: count }, () => {
    const gnat = ahead(world, "gnat");
    return ofType(
      play(world, FIRE, () => gnat.hp === 0),
      "kill",
    )[0].points;
  });
}

test("a kill is worth four times as much at full threat as at none", () => {
  const [calm, fierce] = [0, 1].map((threat) => {
    const world = emptySky({ threat });
    const bomber = ahead(world, "bomber", 280);
    return ofType(
      play(world, FIRE, () => bomber.hp === 0),
      "kill",
    )[0].points;
  });
  expect(fierce).toBe(4 * calm);
});

test("each step of the multiplier takes ten kills more than the last, up to nine", () => {
  const points = pointsForGnats(emptySky({ threat: 1 }), 460);
  const kills = [9, 10, 29, 30, 60, 359, 360, 460];
  expect(kills.map((kill) => points[kill - 1] / points[0])).toEqual([1, 2, 2, 3, 4, 8, 9, 9]);
});

test.each([
  ["leaving an enemy alone", 1, (world) => ahead(world, "bomber", 250, 90) && play(world, STILL, 160)],
  ["a hit", 1, (world) => shootAtPlayer(world) ?? play(world, STILL, 30)],
  ["an empty sky", 2, (world) => play(world, STILL, 900)],
])("after %s a multiplier of 2 is %i", (_, multiplier, interrupt) => {
  const world = emptySky();
  pointsForGnats(world, 11);
  world.pickups = [];
  interrupt(world);
  expect(world.chain.multiplier).toBe(multiplier);
});

test("a chain is carried through the warning, and multiplies the boss's bonuses", () => {
  const [alone, chained] = [1, 5].map((multiplier) => {
    const world = createWorld({
      seed: 1,
      level: "normal",
      boss: true,
      adaptive: false,
      threat: 1,
      debug: IMMORTAL,
    });
    world.chain = { kills: killsFor(multiplier) + 1, left: CHAIN_TICKS, multiplier };
    const events = play(world, createPilot("expert", 1), ({ events }) => events.some(isFlawless));
    return events.find(isFlawless).points;
  });
  expect(chained).toBe(5 * alone);
});

test("near misses at a boss pay less than Swift loses meanwhile, and nothing after the par time", () => {
  const world = createWorld({
    seed: 1,
    level: "normal",
    boss: true,
    adaptive: false,
    threat: 1,
    debug: IMMORTAL,
  });
  play(world, STILL, ({ bossId }) => bossId !== null);
  const boss = attackingBoss(world);
  const attack = builtInKind(boss.kind).attacks[0];
  // A near miss on every tick, and then the attack is beaten.
  const earnedBy = (seconds) => {
    const copy = copyWorld(world);
    const late = attackingBoss(copy);
    for (; late.attack.age < ticks(seconds); late.attack.age++) award(copy, spendPointAllowance(copy, 150));
    payForAttack(copy, late, attack);
    return copy.score;
  };
  const earned = [2, 5, attack.par, attack.par + 1].map(earnedBy);
  expect(earned).toEqual(earned.toSorted((a, b) => b - a));
  expect(earnedBy(100)).toBe(earned.at(-1));
});

test("a life comes with the first life's score and at each four times that, until a continue is taken", () => {
  const livesFor = (continues) => {
    const world = createWorld({ seed: 1, level: "normal", threat: 1 });
    world.continues = continues;
    while (world.score < 16 * FIRST_LIFE_SCORE) award(world, 10_000);
    return ofType(world.events, "extraLife").length;
  };
  expect([0, 1].map(livesFor)).toEqual([3, 0]);
});

test.each([
  ["column", 1],
  ["line", 0],
])("a %s of four flown at one gun pays %i formation bonuses", (formation, bonuses) => {
  const world = emptySky({
    scene: { name: "four", squadrons: [{ at: 0, enemy: "gnat", count: 4, formation }] },
  });
  expect(ofType(play(world, FIRE), "bonus")).toHaveLength(bonuses);
});
