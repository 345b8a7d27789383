import { createWorld, step } from "softkey-squadron";
import { describe, expect, test } from "vitest";
import { backToBack, nextDuel } from "../../../scripts/balance/duels.ts";
import { HABITS, habitPilot } from "../../../src/pilots/habits.ts";
import { createPilot } from "../../../src/pilots/index.ts";
import { beliefOf, chanceOfAtLeast, claimOf, withNote } from "../../../src/sim/content/rival/beliefs.ts";
import { duelWave } from "../../../src/sim/content/rival/waves.ts";
import { BLANK_FILE, checkpointOf, createRng, KINDS, random, resumeFrom } from "../../../src/sim/internal.ts";
import { inspect } from "../../../src/sim/tooling.ts";

const STILL = { dx: 0, dy: 0, fire: false, bomb: false };
const fileWith = (notes) => ({ ...BLANK_FILE, ...notes });
const LEFT = fileWith({ duels: 2, dodge: "L".repeat(20) });

function duelWorld(meeting, rival?, more = {}) {
  const world = createWorld({ seed: 1, level: "normal", scene: duelWave(meeting), rival, ...more });
  world.player.power = 6;
  return world;
}

/** Steps until an event holds, and gives all the events on the way. */
function until(world, holds, input = () => STILL) {
  const events = [];
  while (world.status === "playing" && !world.events.some(holds)) {
    step(world, input(world));
    events.push(...world.events);
  }
  return events;
}

describe("what it believes", () => {
  test("the binomial tail agrees with values worked out by hand", () => {
    expect(chanceOfAtLeast(8, 10, 0.5)).toBeCloseTo(56 / 1024, 12);
    expect(chanceOfAtLeast(2, 3, 0.15)).toBeCloseTo(0.06075, 12);
  });

  test.each([
    ["L".repeat(9), null],
    ["L".repeat(10), "You always break left"],
    ["LRRRRRRR".repeat(4), "You mostly break right"],
    ["LLR".repeat(10), null],
  ])("of the dodges %s it says %s", (dodge, claim) => {
    expect(claimOf(fileWith({ dodge }), "dodge")).toBe(claim);
  });

  test("it does not call something a habit that is done less than half the time", () => {
    expect(claimOf(fileWith({ bomb: "YN".repeat(15).concat("NN") }), "bomb")).toBeNull();
  });

  test("a coin tossed for a campaign's worth of dodges is taken for a habit under 1% of the time", () => {
    const rng = createRng(1);
    const fooled = Array.from({ length: 2000 }, () => fileWith({})).filter((file) =>
      Array.from({ length: 30 }).some(() => {
        file.dodge = withNote(file.dodge, random(rng) < 0.5 ? "L" : "R");
        return beliefOf(file, "dodge");
      }),
    );
    expect(fooled.length).toBeLessThan(20);
  });

  test("an old habit fades, and a new one takes its place", () => {
    const file = fileWith({ dodge: "L".repeat(32) });
    const beliefs = Array.from({ length: 32 }, () => {
      file.dodge = withNote(file.dodge, "R");
      return beliefOf(file, "dodge");
    });
    expect([...new Set(beliefs)]).toEqual(["L", null, "R"]);
    expect(file.dodge).toBe("R".repeat(32));
  });
});

describe("a duel", () => {
  test.each(Object.keys(HABITS))(
    "over three duels it finds that a pilot will %s, and nothing else",
    (habit) => {
      const runs = [1, 2, 3, 4].map((seed) =>
        backToBack(() => habitPilot(habit, seed), seed).flatMap((duel) => duel.claims),
      );
      expect([...new Set(runs.flat())]).toEqual([habit]);
      expect(runs.filter((claims) => claims.length > 0).length).toBeGreaterThan(2);
    },
  );

  test.each([
    ["L", -1],
    ["R", 1],
  ])("sure of %s, it fires to that side, and the X-ray shows it there", (letter, side) => {
    const world = duelWorld(2, fileWith({ dodge: letter.repeat(20) }));
    until(world, ({ type }) => type === "volley");
    const { player, bullets, enemies } = world;
    const sides = bullets
      .map(({ x, y, vx, vy }) => Math.round(x + (vx * (player.y - y)) / vy - player.x))
      .map(Math.sign);
    expect(sides.filter((each) => each === side)).toHaveLength(5);
    const [prediction] = inspect(KINDS.rival.mind, enemies[0]).flatMap(({ predictions = [] }) => predictions);
    expect(Math.sign(prediction.x - player.x)).toBe(side);
  });

  test.each([
    ["seat", "R".repeat(20), "raid"],
    ["rush", "Y".repeat(8), "ambush"],
    ["bomb", "Y".repeat(8), "feint"],
  ])(
    "sure of the %s, it uses another attack, which a player who holds still outfoxes",
    (topic, notes, gun) => {
      const fly = (file) => until(duelWorld(2, file, { debug: { immortal: true } }), () => false);
      const events = fly(fileWith({ [topic]: notes }));
      expect(events).toContainEqual(expect.objectContaining({ type: "volley", gun }));
      expect(events).toContainEqual(expect.objectContaining({ bonus: "outfoxed" }));
      expect(fly(BLANK_FILE).filter((event) => event.gun === gun || event.bonus === "outfoxed")).toEqual([]);
    },
  );

  test("a break is noted as it was first made, though the plane then crosses ahead of a slow shot", () => {
    const world = duelWorld(1, BLANK_FILE, { threat: 0, debug: { immortal: true } });
    until(world, ({ type }) => type === "volley");
    const firedAt = world.tick;
    for (let tick = 0; tick < 80; tick++) step(world, { ...STILL, dx: world.tick - firedAt < 48 ? -0.4 : 3 });
    expect(world.rival.dodge).toBe("L");
  });

  test("a false habit pays, and only if it was believed", () => {
    const outfoxed = (file) => nextDuel(duelWorld(2, file), habitPilot("break right", 1)).outfoxed;
    expect(outfoxed(LEFT)).toBeGreaterThan(1);
    expect(outfoxed(BLANK_FILE)).toBe(0);
  });

  test.each([
    [1, "escape"],
    [2, "escape"],
  ])("beaten in duel %i, even by a bomb, it ends in an %s, and counts and drops the same", (meeting, end) => {
    const world = duelWorld(meeting, BLANK_FILE, { debug: { immortal: true } });
    const pilot = createPilot("expert", 1);
    const events = until(
      world,
      ({ type }) => type === "escape" || type === "kill",
      () => ({ ...pilot(world), bomb: world.enemies.some(({ hp, maxHp }) => hp < maxHp * 0.22) }),
    );
    expect(world.events.map(({ type }) => type)).toContain(end);
    expect(events.filter(({ bonus }) => bonus === "drivenOff")).toHaveLength(1);
    expect(world.tally.kills).toBe(1);
    const supplies = [...world.pickups, ...events.filter(({ type }) => type === "pickup")];
    expect(supplies.filter(({ supply }) => supply !== "star")).toMatchObject([{ supply: "shield" }]);
  });

  test("left alone, it is gone within 32 s and pays nothing", () => {
    const duel = nextDuel(duelWorld(1, BLANK_FILE, { debug: { immortal: true } }), () => STILL);
    expect(duel.seconds).toBeLessThanOrEqual(32);
    expect(duel.beaten).toBe(false);
  });
});

describe("its file", () => {
  test("is copied into a world, carried by the checkpoint and blank in Daily", () => {
    const given = { ...LEFT };
    const world = duelWorld(2, given);
    nextDuel(world, createPilot("regular", 1));
    expect(given).toEqual(LEFT);
    expect(world.rival.duels).toBe(3);
    expect(resumeFrom({ ...checkpointOf(world), mode: "campaign" }).rival).toEqual(world.rival);
    expect(createWorld({ seed: 20270301, level: "normal", mode: "daily", rival: LEFT }).rival).toEqual(
      BLANK_FILE,
    );
  });

  test("is refused by name if it is not one", () => {
    expect(() => duelWorld(1, fileWith({ dodge: "left" }))).toThrow(/rival\.dodge: .*letters LR/);
  });
});
