import { continueRun, createWorld, step } from "softkey-squadron";
import { describe, expect, test } from "vitest";
import { createPilot } from "../../../src/pilots/index.ts";
import { stepTowards } from "../../../src/pilots/pilot.ts";
import { vixensFate } from "../../../src/sim/content/rival/defeat.ts";
import { duelWave } from "../../../src/sim/content/rival/waves.ts";
import {
  allyAt,
  checkpointOf,
  choiceIn,
  copyWorld,
  fateOf,
  isTruce,
  PLANES,
  resumeFrom,
  ticks,
} from "../../../src/sim/internal.ts";

const STILL = { dx: 0, dy: 0, fire: true, bomb: false };

/** Steps until something holds, for a minute at most, and gives the events on the way. */
function until(world, holds, input = () => STILL) {
  const events = [];
  for (
    const end = world.tick + ticks(60);
    world.status === "playing" && world.tick < end && !holds(world);
  ) {
    step(world, input(world));
    events.push(...world.events);
  }
  return events;
}

const has = (wanted) => (world) => world.events.some(({ type }) => type === wanted);
const isOver = ({ enemies }) => enemies.length === 0;

function duel(meeting, options = {}) {
  const world = createWorld({ seed: 1, level: "normal", scene: duelWave(meeting), ...options });
  world.debug.immortal = true;
  until(world, ({ enemies }) => enemies[0]?.y > 60);
  return world;
}

function beaten(meeting, options = {}) {
  const world = duel(meeting, options);
  world.enemies[0].hp = 1;
  until(world, isTruce);
  return world;
}

const towards = (fate) => (world) => {
  const ring = choiceIn(world)?.rings.find((each) => each.fate === fate);
  const { x, y } = stepTowards(world.player, ring ?? world.player, 2.5);
  return { ...STILL, dx: x, dy: y };
};

test("an early defeat stops the guns for two and a half seconds, keeps the chain, and offers no choice", () => {
  const world = beaten(1);
  const from = world.tick;
  world.chain = { kills: 12, left: 10, multiplier: 2 };
  const events = until(world, (now) => !isTruce(now) || choiceIn(now));
  expect(world.chain.kills).toBe(12);
  expect(events.filter(({ type }) => type === "shot" || type === "volley")).toEqual([]);
  expect(world.tick - from).toBeGreaterThan(ticks(2.3));
  expect(fateOf(world)).toBeUndefined();
});

describe("after the last duel", () => {
  test.each([
    ["spared", "escape"],
    ["downed", "kill"],
  ])("holding the ring has her %s, and she counts and drops once", (fate, end) => {
    const world = beaten(3);
    const events = until(world, isOver, towards(fate));
    expect(fateOf(world)).toBe(fate);
    expect(events.filter(({ type }) => type === "kill" || type === "escape")).toMatchObject([{ type: end }]);
    expect(events.filter(({ type }) => type === "pickup")).toMatchObject([{ supply: "shield" }]);
    expect(world.tally.kills).toBe(1);
  });

  test.each(PLANES)("a %s that bombs and flies through the rings without stopping spares her", (plane) => {
    const world = beaten(3, { plane });
    Object.assign(world.player, { y: 236, bombs: 5 });
    const events = until(world, isOver, ({ tick }) => ({
      ...STILL,
      dx: tick % 180 < 90 ? 2.5 : -2.5,
      bomb: true,
    }));
    expect(fateOf(world)).toBe("spared");
    expect(events.filter(({ type }) => type === "kill")).toEqual([]);
  });

  test.each([58, 182])("a plane that is left at x = %i, where a ring opens, does not shoot her down", (x) => {
    const world = duel(3);
    Object.assign(world.player, { x, y: 236 });
    world.enemies[0].hp = 1;
    until(world, isOver);
    expect(fateOf(world)).toBe("spared");
  });

  test("a player who only outlasts her has the choice too, but no shield and no kill", () => {
    const world = duel(3);
    until(world, choiceIn, () => ({ ...STILL, fire: false }));
    const events = until(world, isOver, towards("downed"));
    expect(fateOf(world)).toBe("downed");
    expect(world.tally.kills).toBe(0);
    expect([...events, ...world.pickups].filter(({ supply }) => supply === "shield")).toEqual([]);
  });

  test("pilots choose both ways, and sooner than the time allowed", () => {
    const fates = [1, 2, 3, 4, 5, 6].map((seed) => {
      const world = beaten(3);
      const from = world.tick;
      until(world, fateOf, createPilot("novice", seed));
      expect(world.tick - from).toBeLessThan(ticks(6));
      return fateOf(world);
    });
    expect(new Set(fates)).toEqual(new Set(["spared", "downed"]));
  });

  test("a world that is stored halfway through the choice ends it the same", () => {
    const world = beaten(3);
    until(world, (now) => choiceIn(now)?.rings.some(({ held }) => held > 0.5), towards("downed"));
    const copy = copyWorld(JSON.parse(JSON.stringify(world)));
    for (const each of [world, copy]) until(each, isOver);
    expect(fateOf(copy)).toBe("downed");
    expect(JSON.stringify(copy)).toBe(JSON.stringify(world));
  });

  test("flying the duel again opens her fate again", () => {
    const world = createWorld({ seed: 1, level: "normal", scene: duelWave(3) });
    vixensFate.set(world, { fate: "downed" });
    until(world, has("spawn"));
    expect(fateOf(world)).toBeUndefined();
  });
});

describe("the last fight", () => {
  function lastFight(fate) {
    const world = createWorld({ seed: 1, level: "normal", stage: 5, boss: true });
    vixensFate.set(world, { fate });
    return world;
  }

  /** Ten seconds of it, in which the player never fires. */
  function watch(world) {
    world.debug.immortal = true;
    until(world, ({ bossId }) => bossId !== null);
    const end = world.tick + ticks(10);
    const events = until(
      world,
      ({ tick }) => tick >= end,
      () => ({ ...STILL, fire: false }),
    );
    return {
      ally: allyAt(world) !== undefined && events.some(({ type }) => type === "hit"),
      firedAtHer: events.some(({ gun }) => gun === "returnFire"),
      mimic: events.some(({ type, kind }) => type === "volley" && kind === "mimic"),
    };
  }

  const SEEN = {
    "": { ally: false, firedAtHer: false, mimic: false },
    spared: { ally: true, firedAtHer: true, mimic: false },
    downed: { ally: false, firedAtHer: false, mimic: true },
  };

  test.each(Object.keys(SEEN))('follows the fate "%s", after a checkpoint and a continue too', (fate) => {
    const world = lastFight(fate);
    expect(watch(world)).toEqual(SEEN[fate]);
    const resumed = resumeFrom({ ...JSON.parse(JSON.stringify(checkpointOf(world))), lives: 0 });
    continueRun(resumed);
    expect(resumed.continues).toBe(1);
    expect(watch(resumed)).toEqual(SEEN[fate]);
  });

  test("a mimic that is shot down hurts Overlord", () => {
    const world = lastFight("downed");
    watch(world);
    const [overlord, mimic] = ["overlord", "mimic"].map((name) =>
      world.enemies.find(({ kind }) => kind === name),
    );
    world.shots.push({ ...mimic, style: "spread", size: 0, damage: 999, pierced: [] });
    step(world, { ...STILL, fire: false });
    expect(overlord.hp).toBeLessThan(0.99 * overlord.maxHp);
  });
});
