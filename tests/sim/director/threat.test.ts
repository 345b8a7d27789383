import { createWorld } from "softkey-squadron";
import { expect, test } from "vitest";
import { createPilot } from "../../../src/pilots/index.ts";
import { LEVEL_RULES } from "../../../src/sim/director/levels.ts";
import { neededSupply } from "../../../src/sim/director/supplies.ts";
import { FASTEST_FALL, FASTEST_RISE, updateThreat } from "../../../src/sim/director/threat.ts";
import { ticks } from "../../../src/sim/field.ts";
import { LEVELS } from "../../../src/sim/names.ts";
import { ahead, emptySky, FIRE, play, STILL } from "../play.ts";

const blunder = ({ tick }) => ({ ...STILL, dx: tick % 120 < 60 ? 1 : -1 });

function flown(options, control, seconds) {
  const world = createWorld({ seed: 1, level: "normal", ...options });
  world.player.lives = 99;
  const threats = [];
  for (let second = 0; second < seconds; second++) {
    threats.push(world.threat);
    play(world, control, ticks(1));
  }
  return { world, threats, causes: new Set(world.director.history.map(({ cause }) => cause)) };
}

test.each(LEVELS)(
  "on %s, flawless play takes the threat to the top of the band, at a capped rate",
  (level) => {
    const { threats, causes } = flown({ level, debug: { immortal: true } }, createPilot("expert", 1), 150);
    expect(Math.max(...threats)).toBe(LEVEL_RULES[level].high);
    for (let second = 1; second < threats.length; second++) {
      expect(threats[second] - threats[second - 1]).toBeLessThan(FASTEST_RISE + 1e-9);
    }
    expect(causes).toContain("unhurt");
  },
);

test.each(LEVELS)("on %s, taking hits takes it to the foot of the band, at a capped rate", (level) => {
  const { threats, causes } = flown({ level }, blunder, 150);
  expect(Math.min(...threats)).toBe(LEVEL_RULES[level].low);
  for (let second = 1; second < threats.length; second++) {
    expect(threats[second - 1] - threats[second]).toBeLessThan(FASTEST_FALL + 1e-9);
  }
  expect(causes).toContain("damage");
});

test("with adaptation off it never moves", () => {
  expect(new Set(flown({ adaptive: false }, blunder, 90).threats).size).toBe(1);
});

test("a plane left parked gets no mercy", () => {
  const { world, threats } = flown({}, FIRE, 240);
  expect(world.player.hits).toBeGreaterThan(3);
  expect(Math.min(...threats)).toBe(LEVEL_RULES.normal.first);
});

test.each([
  [0.2, 0],
  [-0.2, 0],
  [0.6, 1],
  [-0.6, -1],
])("evidence of %d moves it by the sign %i", (weight, sign) => {
  const world = emptySky({ adaptive: true });
  world.director.evidence.escapes = weight;
  updateThreat(world);
  expect(Math.sign(world.threat - LEVEL_RULES.normal.start)).toBe(sign);
});

test("a change of threat does not alter an enemy already on screen, nor what it launches", () => {
  const [steady, raised] = [0.2, 1].map((threat) => {
    const world = emptySky({ threat: 0.2, debug: { immortal: true } });
    ahead(world, "carrier", 300);
    world.threat = threat;
    play(world, STILL, ticks(8));
    return [world.enemies, world.bullets];
  });
  expect(steady[0].length).toBeGreaterThan(1);
  expect(raised).toEqual(steady);
});

test("a struggling player is sent protection, and a thriving one firepower", () => {
  const [calm, fierce] = [0, 1].map((threat) => {
    const world = emptySky({ threat });
    world.player.hp = 1;
    const drops = Array.from({ length: 200 }, () => neededSupply(world));
    return drops.filter((supply) => supply === "repair" || supply === "shield").length / drops.length;
  });
  expect(calm).toBeGreaterThan(0.8);
  expect(fierce).toBeLessThan(0.2);
});

test("the pace goes round from build-up to peak to breather", () => {
  const paces = [];
  const world = createWorld({ seed: 1, level: "normal", debug: { immortal: true } });
  play(
    world,
    createPilot("expert", 1),
    ({ director: { pace } }) => pace !== paces.at(-1) && paces.push(pace) === 4,
  );
  expect(paces).toEqual(["build", "peak", "breather", "build"]);
});

test("a rise is put down to what raised it, even if that evidence is gone by the time of the sample", () => {
  const world = createWorld({ seed: 1, level: "normal" });
  world.director.evidence.quickKills = 1;
  while (world.director.history.length < 2) {
    world.tick++;
    // The player lets go, and the director drops all its evidence.
    if (world.tick === ticks(3)) world.playStyle.parked = ticks(60);
    updateThreat(world);
  }
  expect(world.director.history[1]).toMatchObject({ cause: "quickKills" });
  expect(world.threat).toBeGreaterThan(LEVEL_RULES.normal.first);
});

test("a threat that is only brought inside its level's band has no cause", () => {
  const { causes, world } = flown({ level: "ace", threat: 0.1 }, STILL, 5);
  expect(world.threat).toBe(LEVEL_RULES.ace.low);
  expect(causes).toEqual(new Set([null]));
});

test("a player on the last life is never pressed harder", () => {
  const [last, spare] = [1, 2].map((lives) => {
    const world = emptySky({ adaptive: true });
    world.player.lives = lives;
    world.director.evidence.unhurt = 1;
    updateThreat(world);
    return world.threat - LEVEL_RULES.normal.start;
  });
  expect(last).toBe(0);
  expect(spare).toBeGreaterThan(0);
});

test("each boss is cleverer than the last, even if the threat falls all the way", () => {
  const world = createWorld({
    seed: 1,
    level: "normal",
    mode: "rush",
    adaptive: false,
    debug: { immortal: true },
  });
  const skills = [0.6, 0.3, 0, 0, 0].map((threat) => {
    world.threat = threat;
    play(world, STILL, ({ bossId }) => bossId !== null);
    const boss = world.enemies.find(({ id }) => id === world.bossId);
    boss.hp = 0;
    play(world, STILL, 1);
    return boss.skill;
  });
  for (let stage = 1; stage < 5; stage++) expect(skills[stage]).toBeGreaterThan(skills[stage - 1]);
});
