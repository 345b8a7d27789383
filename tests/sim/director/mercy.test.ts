import { createWorld } from "softkey-squadron";
import { describe, expect, test } from "vitest";
import { createPilot } from "../../../src/pilots/index.ts";
import { routinePilot } from "../../../src/pilots/routine.ts";
import { skillNow } from "../../../src/sim/director/levels.ts";
import { isStruggling, mercyNow } from "../../../src/sim/director/mercy.ts";
import { updateThreat } from "../../../src/sim/director/threat.ts";
import { ticks } from "../../../src/sim/field.ts";
import { respawn } from "../../../src/sim/player/health.ts";
import { closeTally } from "../../../src/sim/tally.ts";
import { ahead, emptySky, FIRE, ofType, play, STILL } from "../play.ts";

const worldWith = (options) => createWorld({ seed: 1, level: "normal", stage: 2, ...options });

test.each([
  [{ threat: 0.05 }, 1],
  [{ threat: 0.19 }, 0.5],
  [{ threat: 0.3 }, 0],
  [{ threat: 0, adaptive: false }, 0],
  [{ threat: 0, mode: "endless" }, 0],
])("with %o, enemies have a mercy of %d", (options, share) => {
  expect(mercyNow(worldWith(options))).toBeCloseTo(share);
});

test.each([
  [{ threat: 0.1 }, 1, 2],
  [{ threat: 0.1 }, 2, 3],
  [{ threat: 0.1 }, 3, 3],
  [{ threat: 0.2 }, 1, 1],
  [{ threat: 0.2 }, 2, 2],
  [{ threat: 0.1, level: "easy" }, 3, 4],
  [{ threat: 0.2, level: "hard" }, 1, 2],
  [{ threat: 0.2, level: "hard" }, 2, 2],
  [{ threat: 0.3, level: "hard" }, 1, 1],
  [{ threat: 0.5, stage: 1 }, 2, 3],
  [{ threat: 0.5, stage: 1 }, 3, 3],
  [{ threat: 0.5, stage: 1, level: "hard" }, 3, 4],
  [{ threat: 0.5, stage: 1, adaptive: false }, 3, 4],
  [{ threat: 0.1, adaptive: false }, 1, 1],
  [{ threat: 0.1, mode: "mission" }, 1, 1],
])("with %o, a stage cleared with %i lives leaves %i", (options, lives, after) => {
  const world = worldWith(options);
  world.player.lives = lives;
  world.progress.bossDown = true;
  closeTally(world);
  expect(world.player.lives).toBe(after);
});

test.each([
  [{ threat: 0.05 }, true],
  [{ threat: 0.2 }, false],
  [{ threat: 0.05, adaptive: false }, false],
])("with %o, whether a new life starts with a shield is %s", (options, shield) => {
  const world = worldWith(options);
  respawn(world);
  expect(world.player.shield).toBe(shield);
});

test("a player is struggling after minutes at a low threat, and not after one bad moment", () => {
  const world = worldWith({ threat: 0 });
  const hold = (threat, seconds) => {
    for (let second = 0; second < seconds; second += 5)
      world.director.history.push({ tick: 0, threat, cause: null });
  };
  hold(0.25, 20 * 60);
  hold(0, 60);
  expect([mercyNow(world), isStruggling(world)]).toEqual([1, false]);
  hold(0, 4 * 60);
  expect(isStruggling(world)).toBe(true);
  world.director.dodging.staysPut = 0.3;
  expect(isStruggling(world)).toBe(false);
});

test.each([
  [0.1, 0.3],
  [0.2, 1],
])("from a threat of %d, a lost life leaves %d of its rise", (threat, share) => {
  const [down, whole] = [2, 3].map((lives) => {
    const world = worldWith({ threat });
    world.player.lives = lives;
    world.director.evidence.unhurt = 1;
    updateThreat(world);
    return world.threat - threat;
  });
  expect(down / whole).toBeCloseTo(share);
});

test("each stage has a floor of skill, unless the threat is fixed", () => {
  const skills = [1, 3, 5].map((stage) => skillNow(worldWith({ stage, threat: 0 })));
  expect(skills).toEqual([0.25, 0.35, 0.45].map((skill) => expect.closeTo(skill)));
  expect(skillNow(worldWith({ stage: 1, threat: 0, adaptive: false }))).toBe(0);
});

/** The paths of the first bullets that a kind fires at a ghost. */
function pathsFrom(kind, mercy) {
  const world = emptySky({ threat: 0.3, debug: { immortal: true } });
  ahead(world, kind, 250).mercy = mercy;
  const paths = new Map();
  play(world, STILL, ({ bullets, tick }) => {
    for (const bullet of bullets) paths.set(bullet, [...(paths.get(bullet) ?? []), { ...bullet }]);
    return tick > ticks(12);
  });
  return [...paths.values()];
}

const speedOf = ({ vx, vy }) => Math.hypot(vx, vy);

describe("with full mercy", () => {
  test("a plain gun's bullets fly at half speed", () => {
    const [[[plain]], [[spared]]] = [0, 1].map((mercy) => pathsFrom("sniper", mercy));
    expect(speedOf(spared)).toBeCloseTo(speedOf(plain) / 2);
  });

  test("a pod takes twice as long to brake, and bursts after the same distance", () => {
    const [[plain], [spared]] = [0, 1].map((mercy) => pathsFrom("bomber", mercy));
    const flown = (path) => Math.hypot(path.at(-1).x - path[0].x, path.at(-1).y - path[0].y);
    expect(plain[0].shape).toBe("pod");
    expect(spared.length / plain.length).toBeCloseTo(2, 1);
    expect(Math.abs(flown(spared) - flown(plain))).toBeLessThan(2);
  });

  test.each([
    [0, 4, "struck"],
    [1, 4, "nearMiss"],
    [1, 1.5, "struck"],
  ])("a bullet with a mercy of %d that passes %d px from the plane's centre gives %s", (mercy, gap, type) => {
    const world = emptySky();
    const { x, y } = world.player;
    const rest = { vx: 0, vy: 1, shape: "small", by: "scout", owner: 0, grazed: false, script: null };
    world.bullets.push({ x: x + gap, y: y - 20, mercy, ...rest });
    const events = play(world, STILL, 40);
    expect(["struck", "nearMiss"].filter((each) => ofType(events, each).length > 0)).toEqual([type]);
  });
});

describe("after two minutes of stage 3", () => {
  const between = (left, right, speed, pause) =>
    routinePilot({ points: [left, right].map((x) => ({ x, y: 370 })), speed, pause });

  function mercyFor(pilot, level = "normal") {
    const world = worldWith({ stage: 3, level });
    world.player.lives = 99;
    play(world, pilot, ticks(120));
    world.threat = 0;
    return mercyNow(world);
  }

  test("a novice has all the mercy that it needs", () => {
    expect(mercyFor(createPilot("novice", 1))).toBe(1);
  });

  test.each([
    ["sweeps blindly", between(20, 220, 60)],
    ["shuffles on the spot", between(112, 128, 100)],
    ["hops from side to side", between(60, 180, 300, 0.8)],
    ["sits still", FIRE],
  ])("a player who %s has none, except on easy", (_, pilot) => {
    expect(mercyFor(pilot)).toBe(0);
    expect(mercyFor(pilot, "easy")).toBe(1);
  });
});
