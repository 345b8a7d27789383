import { createHash } from "node:crypto";
import { createWorld, step } from "softkey-squadron";
import { describe, expect, test } from "vitest";
import { createPilot } from "../../src/pilots/index.ts";
import {
  BUILT_IN,
  checkpointOf,
  createWorldWith,
  dailyOptions,
  distance,
  marksOf,
  range,
  resumeFrom,
  TWIST_RULES,
  TWISTS,
  ticks,
} from "../../src/sim/internal.ts";
import { FIRE, ofType, play } from "./play.ts";

const dateAfter = (days) => new Date(Date.UTC(2027, 0, 1 + days)).toISOString().slice(0, 10);
const IMMORTAL = { debug: { immortal: true } };
const twisted = (twist, options = IMMORTAL) =>
  createWorld({ ...dailyOptions("2027-03-01"), twist, ...options });

describe("a date's Daily", () => {
  const days = range(3 * 366).map((day) => createWorld(dailyOptions(dateAfter(day))));
  /** A new twist is in the game before it is in a deck. */
  const dealt = new Set(days.map(({ twist }) => twist));

  test("never has the twist of the day before, and a month has them all", () => {
    expect(days.filter(({ twist }, day) => twist === days[day - 1]?.twist)).toEqual([]);
    expect(new Set(days.slice(0, 30).map(({ twist }) => twist))).toEqual(dealt);
  });

  test("is the battle that release 0.1.0 gave that date, however many stages and planes the game has", () => {
    const { stages, planes } = BUILT_IN;
    const grown = { ...BUILT_IN, stages: [...stages, stages[0]], planes: { ...planes, wren: planes.swift } };
    const battles = range(1000)
      .map((day) => createWorldWith(grown, dailyOptions(dateAfter(day))))
      .map(({ twist, player, stage }) => `${twist} ${player.plane} ${stage}`);
    expect(createHash("md5").update(battles.join()).digest("hex")).toBe("ca64f62dcab7eb78b1cafd28e3ecd4e5");
  });

  test("has its twist's threat in the middle stage, and less in each later one", () => {
    const threats = (twist) =>
      [1, 3, 5].map((stage) => days.find((day) => day.twist === twist && day.stage === stage).threat);
    for (const twist of dealt) {
      const { threat } = TWIST_RULES[twist];
      expect(threats(twist)).toEqual([expect.closeTo(threat + 0.06), threat, expect.closeTo(threat - 0.06)]);
    }
  });

  test("sets the plane, whatever is asked for", () => {
    const asked = { ...dailyOptions(dateAfter(0)), modules: [] };
    for (const plane of ["needle", "bison"]) expect(createWorld({ ...asked, plane })).toEqual(days[0]);
    expect(new Set(days.map(({ player }) => player.plane)).size).toBe(6);
  });

  test.each([0, 7, -1, 0.5, 2 ** 32 - 1, 20271399])("is made from the seed %d too", (seed) => {
    expect(TWISTS).toContain(createWorld({ mode: "daily", level: "ace", seed }).twist);
  });

  test("keeps its twist and plane through a checkpoint, and one from before twists goes on with none", () => {
    const checkpoint = checkpointOf(twisted("glass", { plane: "bison" }));
    expect(resumeFrom(checkpoint)).toMatchObject({ twist: "glass", player: { plane: "bison", maxHp: 1 } });
    const old = resumeFrom({ ...checkpoint, twist: null, lineup: null, stage: 7, wave: 4 });
    expect(old).toMatchObject({ twist: null, stage: 7, player: { plane: "bison" }, progress: { wave: 4 } });
  });

  test("is not over within two minutes, even if everything dies as it comes", () => {
    const world = twisted(null);
    const events = play(world, FIRE, () => {
      for (const enemy of world.enemies) enemy.hp = 0;
    });
    expect(ofType(events, "warning")).toHaveLength(1);
    expect(world.status).toBe("won");
    expect(world.tick).toBeGreaterThan(ticks(120));
  });

  test("is over within five minutes, even if the longest-staying boss is never fired on", () => {
    const world = twisted(null, { ...IMMORTAL, stage: 5 });
    play(world, { ...FIRE, fire: false }, ticks(300));
    expect(world).toMatchObject({ status: "won", progress: { bossDown: false } });
  });
});

describe("twists", () => {
  const after = (twist) => {
    const world = twisted(twist);
    const path = [];
    play(world, createPilot("regular", 1), ({ player, tick, bullets, enemies, shots }) => {
      path.push(player.x, player.maxHp, bullets.length, enemies.length, shots.length);
      return tick === ticks(20);
    });
    return path;
  };
  const plain = after(null);

  test.each(TWISTS)("%s changes the battle", (twist) => {
    expect(after(twist)).not.toEqual(plain);
  });

  const shotsIn = (world, input, count) => ofType(play(world, input, count), "shot").length;

  test("a sniper fires only while still", () => {
    const world = twisted("sniper");
    play(world, { ...FIRE, dy: -2 }, 10);
    expect(shotsIn(world, { ...FIRE, dy: -2 }, 60)).toBe(0);
    expect(shotsIn(world, FIRE, 60)).toBeGreaterThan(4);
  });

  test("the guns fire inside the ring, and not outside it", () => {
    const world = twisted("ring");
    const [{ x, y }] = marksOf(world);
    Object.assign(world.player, { x, y });
    expect(shotsIn(world, FIRE, 20)).toBeGreaterThan(2);
    world.player.y = 40;
    expect(shotsIn(world, FIRE, 20)).toBe(0);
  });

  test("the storms hold the plane in, and no shot outruns the lamp", () => {
    const [narrows, blackout] = [twisted("narrows"), twisted("blackout")];
    play(narrows, { ...FIRE, dx: -8 }, ticks(8));
    expect(narrows.player.x).toBe(marksOf(narrows)[0].left);
    expect(narrows.player.x).toBeGreaterThan(50);
    play(blackout, FIRE, 60);
    const furthest = Math.max(...blackout.shots.map((shot) => distance(shot, blackout.player)));
    const [{ radius }] = marksOf(blackout);
    expect(furthest).toSatisfy((reach) => reach > radius / 2 && reach < radius);
  });

  test("a bullet bounces off the side", () => {
    const world = twisted("ricochet");
    world.bullets.push({
      x: 3,
      y: 50,
      vx: -2,
      vy: 1,
      shape: "small",
      by: "scout",
      grazed: false,
      script: null,
    });
    step(world, FIRE);
    expect(world.bullets[0].vx).toBe(2);
  });
});
