import { describe, expect, test } from "vitest";
import { distance, marksOf, PLANE_RULES, PLANES } from "../../../src/sim/internal.ts";
import { ahead, BOMB, emptySky, FIRE, ofType, play, STILL, shootAtPlayer } from "../play.ts";

/** A plane whose trick is ready. */
function charged(plane) {
  const world = emptySky({ plane });
  world.player.charge = 1;
  return world;
}

/** A target that neither moves, fires nor falls. */
const dummy = (world, away, aside = 0) =>
  Object.assign(ahead(world, "bomber", away, aside), { hp: 1000, maxHp: 1000 });

/** Whether a bomb hurts enemies held at these places. */
function bombed(plane, ...places) {
  const world = emptySky({ plane, debug: { immortal: true } });
  world.player.y = 250;
  const targets = places.map(([away, aside]) => dummy(world, away, aside));
  const spots = targets.map(({ x, y }) => ({ x, y }));
  const hold = ({ tick }) => {
    for (const [index, target] of targets.entries()) Object.assign(target, spots[index]);
    return tick === 0 ? BOMB : STILL;
  };
  play(world, hold, 150);
  return targets.map(({ hp }) => hp < 1000);
}

test("no two planes share a bomb or a trick", () => {
  const names = PLANES.flatMap((plane) => [PLANE_RULES[plane].bomb.name, PLANE_RULES[plane].trick.name]);
  expect(new Set(names).size).toBe(2 * PLANES.length);
});

describe("bombs", () => {
  test.each(PLANES)("%s's clears the bullets, and saves a plane that has just been struck", (plane) => {
    const world = emptySky({ plane });
    shootAtPlayer(world);
    shootAtPlayer(world, 90);
    play(world, STILL, ({ player }) => player.deathbombTicks > 0);
    play(world, BOMB, 20);
    expect([world.bullets.length, world.player.hits]).toEqual([0, 0]);
  });

  test.each([
    ["kestrel", { ahead: true, aside: true, behind: true }],
    ["needle", { ahead: true, aside: false, behind: false }],
    ["bison", { ahead: false, aside: false, behind: false }],
    ["swift", { ahead: true, aside: true, behind: true }],
  ])("%s's reaches %o", (plane, reach) => {
    const [ahead, aside, behind] = [
      [150, 0],
      [150, 90],
      [-100, 0],
    ].map((place) => bombed(plane, place)[0]);
    expect({ ahead, aside, behind }).toEqual(reach);
  });

  test("Bison's wrecks what it touches, unhurt", () => {
    const world = emptySky({ plane: "bison" });
    play(world, BOMB, 1);
    play(world, STILL, 150);
    const bomber = ahead(world, "bomber", 20);
    play(world, STILL, 40);
    expect([bomber.hp, world.player.hits]).toEqual([0, 0]);
  });

  test("Manta's turns each bullet into a missile, where it was", () => {
    const world = emptySky({ plane: "manta" });
    for (let bullet = 0; bullet < 30; bullet++) shootAtPlayer(world, 60);
    play(world, BOMB, 1);
    expect(world.shots.filter(({ x }) => x > world.player.x + 40)).toHaveLength(30);
  });

  test("Hydra's shelters the place where it was dropped, and only for a time", () => {
    const world = emptySky({ plane: "hydra" });
    const hitsAfter = (ticks) => {
      play(world, STILL, ticks);
      shootAtPlayer(world);
      play(world, STILL, 30);
      return world.player.hits;
    };
    play(world, BOMB, 1);
    expect([hitsAfter(240), hitsAfter(120)]).toEqual([0, 1]);
  });
});

describe("tricks", () => {
  const tricksIn = (world, input, ticks) => ofType(play(world, input, ticks), "trick").length;

  test("Kestrel looses rockets when pushed forward, once for each charge", () => {
    const world = charged("kestrel");
    expect(tricksIn(world, { ...FIRE, dx: 2.5 }, 20)).toBe(0);
    expect(tricksIn(world, { ...FIRE, dy: -2.5 }, 10)).toBe(1);
    expect(world.shots.filter(({ style }) => style === "rocket")).toHaveLength(4);
    expect(tricksIn(world, { ...FIRE, dy: -2.5 }, 60)).toBe(0);
  });

  test("Needle earns a shield by near misses", () => {
    const world = emptySky({ plane: "needle" });
    play(world, STILL, 600);
    expect(world.player.charge).toBe(0);
    for (let bullet = 0; bullet < 40; bullet++) shootAtPlayer(world, 12);
    play(world, STILL, 30);
    expect(world.player).toMatchObject({ shield: true, hits: 0 });
  });

  test("Bison rams one small plane unhurt, and must then wait", () => {
    const world = charged("bison");
    const hitsAfterRamming = () => {
      ahead(world, "gnat", 5);
      play(world, STILL, 20);
      return world.player.hits;
    };
    expect([hitsAfterRamming(), hitsAfterRamming()]).toEqual([0, 1]);
  });

  test.each([
    ["a flick", [6], 0],
    ["a turn from one key to its opposite", [...Array(20).fill(2.5), -2.5], 0],
    ["a key held down", Array(20).fill(2.5), 1],
  ])("Swift rolls through a bullet only on a sudden move: %s", (_, steps, hits) => {
    const world = charged("swift");
    for (const dx of steps) play(world, { ...STILL, dx }, 1);
    shootAtPlayer(world);
    play(world, STILL, 30);
    expect(world.player.hits).toBe(hits);
  });

  test("Swift cannot roll away a hit that has landed, and keeps its charge", () => {
    const world = charged("swift");
    shootAtPlayer(world);
    play(world, STILL, ({ player }) => player.deathbombTicks > 0);
    play(world, { ...STILL, dx: 6 }, 1);
    play(world, STILL, 30);
    expect(world.player).toMatchObject({ hits: 1, charge: 1 });
  });

  test("Swift earns no rolls by shaking, and does between flicks", () => {
    const shake = ({ tick }) => ({ ...STILL, dx: tick % 2 ? 5 : -5 });
    const flick = ({ tick }) => ({ ...STILL, dx: tick % 180 === 179 ? 5 : 0 });
    expect([shake, flick].map((pilot) => tricksIn(emptySky({ plane: "swift" }), pilot, 600))).toEqual([0, 3]);
  });

  test("Manta charges while still, and its wave cuts the bullets in its path when it moves", () => {
    const world = emptySky({ plane: "manta" });
    expect(tricksIn(world, FIRE, 120)).toBe(0);
    shootAtPlayer(world, 0, 0);
    shootAtPlayer(world, -60, 0);
    expect(tricksIn(world, { ...FIRE, dx: 2.5 }, 10)).toBe(1);
    expect(world.bullets).toMatchObject([{ x: 60 }]);
  });

  test("Manta's short stops do not add up to a wave", () => {
    const hopEvery =
      (period) =>
      ({ tick }) => ({ ...FIRE, dx: tick % period < period - 5 ? 0 : tick % (2 * period) < period ? 3 : -3 });
    const waves = [80, 160].map((period) => tricksIn(emptySky({ plane: "manta" }), hopEvery(period), 650));
    expect(waves).toEqual([0, 4]);
  });

  test("Hydra's drones are dragged behind it, and fire from where they are left", () => {
    const world = emptySky({ plane: "hydra" });
    play(world, { ...STILL, dx: 2.5 }, 40);
    const [near, far] = marksOf(world)[0].drones;
    expect([distance(world.player, near), distance(near, far)]).toEqual([
      expect.closeTo(36),
      expect.closeTo(36),
    ]);
    play(world, FIRE, 1);
    expect(world.shots.some(({ x }) => Math.abs(x - far.x) < 1)).toBe(true);
  });

  test.each(PLANES)("%s fires nothing while the trigger is up", (plane) => {
    const world = charged(plane);
    play(world, { ...STILL, dy: -3 }, 15);
    expect(world.shots).toEqual([]);
  });
});
