import { fly, guns, minds, moves, place } from "softkey-squadron/testing";
import { describe, expect, test } from "vitest";
import { SCROLL_STEP } from "../../../../src/sim/field.ts";
import { between, darting, mean, obstacle, spells, withMind } from "../helpers.ts";

const gun = guns.single({ meanDelay: 0.5, deviation: 0 });
const FAR = { x: 220, y: 386 };

describe("a turret", () => {
  const turret = place(withMind(minds.turret(gun), { layer: "land" }), { y: 40 });

  test("is fixed to the ground and keeps firing", () => {
    const track = fly(turret, { player: FAR, seconds: 5, ghost: true }).enemy();
    expect(track.at(5)).toMatchObject({ x: 120, y: 40 + 300 * SCROLL_STEP });
    expect(track.delays).toEqual(Array(9).fill(expect.closeTo(0.5)));
  });

  test.each([20, 220])("turns its gun to a player at x %d", (x) => {
    const [it] = fly(turret, { player: { x, y: 200 }, seconds: 1 }).world.enemies;
    expect(it.aim).toBeCloseTo(Math.atan2(200 - it.y, x - it.x), 1);
  });
});

describe("a patroller", () => {
  const route = moves.patrol({ speed: 60, depth: 60, width: 60, height: 40 });
  const patroller = (eagerness) =>
    place(withMind(minds.patroller({ senses: { attackRange: 120 }, route, gun, eagerness })), { y: 60 });
  const near = { x: 120, y: 200 };

  test("follows its route and holds its fire while the player is out of range", () => {
    const track = fly(patroller(10), { player: FAR, seconds: 10 }).enemy();
    expect(track).toMatchObject({ states: ["patrol"], volleys: [], topSpeed: expect.closeTo(60) });
  });

  test("stops when the player is in attack range, attacks, and flies on when the player has gone", () => {
    const track = fly(patroller(3), { player: darting(near, 5, FAR), seconds: 8, ghost: true }).enemy();
    expect(track.firstIn("hold")).toMatchObject({ speed: 0, distance: expect.closeTo(120, -0.3) });
    expect(track.firstIn("attack").speed).toBe(0);
    expect(new Set(track.volleys.map(({ seconds }) => track.at(seconds).state))).toEqual(new Set(["attack"]));
    expect(track.at(8)).toMatchObject({ state: "patrol", speed: expect.closeTo(60) });
  });

  test.each([0.5, 2])("with an eagerness of %d a second, waits for one over that on average", (rate) => {
    const waits = spells(fly(patroller(rate), { player: near, seconds: 900, ghost: true }), "hold");
    expect(mean(waits) * rate).toBeCloseTo(1, 0.5);
    // A true chance has no memory, so a share 1/e of the waits are longer than the mean.
    expect(mean(waits.map((wait) => wait > 1 / rate))).toBeCloseTo(1 / Math.E, 0.8);
  });
});

describe("a hunter", () => {
  const hunter = (senses = {}, speed = 50) => {
    const mind = minds.hunter({
      senses: { sight: 180, attackRange: 100, aggression: 0.5, ...senses },
      patrol: [moves.patrol({ speed: 60, depth: 50, width: 60, height: 40 })],
      chase: [moves.tracker({ speed })],
      attack: [gun],
    });
    return place(withMind(mind), { y: 50 });
  };
  const inSight = { x: 120, y: 255 };
  const hunt = (placed, player, seconds) => fly(placed, { player, seconds, ghost: true });

  test("patrols, and stops to look round at intervals, while the player is out of sight", () => {
    const track = hunt(hunter(), FAR, 9).enemy();
    expect(track).toMatchObject({
      states: ["patrol", "look", "patrol", "look", "patrol"],
      tells: [],
      volleys: [],
    });
    expect([track.at(1).speed, track.firstIn("look").speed]).toEqual([expect.closeTo(60), 0]);
  });

  test('chases with a "!" in sight range, then holds and attacks in the inner range', () => {
    const track = hunt(hunter(), inSight, 6).enemy();
    expect(track.states.slice(0, 4)).toEqual(["patrol", "chase", "hold", "attack"]);
    expect(track.tells).toEqual(["alert"]);
    expect(track.firstIn("chase").distance).toBeCloseTo(180, -0.6);
    expect(track.firstIn("hold")).toMatchObject({ speed: 0, distance: expect.closeTo(100, -0.3) });
  });

  test("in the inner range spends most of its time attacking", () => {
    const { path, volleys } = hunt(hunter(), { x: 120, y: 140 }, 60).enemy();
    expect(mean(path.map(({ state }) => state === "attack"))).toBeGreaterThan(0.65);
    expect(volleys.length).toBeGreaterThan(60);
  });

  test("pauses during a long chase, and takes it up again if the player is still in sight", () => {
    const flight = hunt(hunter({}, 10), inSight, 6);
    expect(flight.enemy().states.slice(0, 4)).toEqual(["patrol", "chase", "pause", "chase"]);
    expect(flight.enemy().firstIn("pause").speed).toBe(0);
  });

  test('shows a "?" when the player breaks away, and goes back to its route', () => {
    const track = hunt(hunter({}, 10), darting(inSight, 2, FAR), 7).enemy();
    expect(track.states.slice(0, 5)).toEqual(["patrol", "chase", "pause", "lost", "patrol"]);
    expect(track.tells).toEqual(["alert", "lost"]);
  });

  test("breaks off its attack when the player leaves the inner range, but not on its very edge", () => {
    const backOff = (y) => hunt(hunter(), darting({ x: 120, y: 140 }, 1, { x: 120, y }), 4).enemy().states;
    expect(backOff(50 + 110)).not.toContain("pause");
    expect(backOff(50 + 130)).toContain("pause");
  });

  test("with a narrow view does not see a player who is beside it until it looks that way", () => {
    const track = hunt(hunter({ view: 20 }), { x: 230, y: 130 }, 5).enemy();
    expect(track.states.slice(0, 3)).toEqual(["patrol", "look", "chase"]);
  });

  test("with more aggression commits sooner, comes nearer and gives up later", () => {
    const measured = (aggression) => {
      const track = hunt(
        hunter({ aggression }, 120),
        (seconds) => ({ x: 120, y: Math.max(200, 386 - 30 * seconds) }),
        9,
      ).enemy();
      const [chase] = spells(hunt(hunter({ aggression }, 10), { x: 120, y: 184 }, 5), "chase");
      return { sees: track.firstIn("chase").distance, holds: track.firstIn("hold").distance, chase };
    };
    const [meek, fierce] = [0.1, 0.9].map(measured);
    expect(fierce.sees).toBeGreaterThan(meek.sees + 40);
    expect(fierce.holds).toBeLessThan(meek.holds - 15);
    expect(fierce.chase).toBeGreaterThan(meek.chase * 2);
  });
});

test.each([
  ["turret", ["guard"]],
  ["patroller", ["patrol", "hold", "attack"]],
  ["hunter", ["patrol", "chase", "hold", "attack"]],
])("the game's %s goes through %j, and fires", (kind, states) => {
  const track = fly(place(kind), { player: { x: 120, y: 290 }, ghost: true }).enemy();
  expect(track.states).toEqual(expect.arrayContaining(states));
  expect(track.volleys).not.toEqual([]);
});

describe("a hunter with a player in plain sight", () => {
  const chase = [moves.tracker({ speed: 80 })];
  const hunter = withMind(minds.hunter({ senses: { sight: 400 }, patrol: [], chase, attack: [] }));

  test("does not see it from off screen", () => {
    expect(fly(place(hunter, { y: -20 }), { seconds: 1 }).enemy().states).toEqual(["patrol"]);
  });

  test("steers round an obstacle in the chase", () => {
    const { path } = fly([place(hunter, { y: 40 }), place(obstacle(), { y: 120 })], { seconds: 2 }).enemy();
    expect(Math.min(...path.map((sample) => between(sample, { x: 120, y: 120 })))).toBeGreaterThan(30);
  });
});
