import { expect, test } from "vitest";
import { ahead, BOMB, emptySky, ofType, play, STILL, shootAtPlayer } from "../play.ts";

const struck = ({ player }) => player.deathbombTicks > 0;

test("a bullet on the plane's centre costs one health and makes it safe for a moment", () => {
  const world = emptySky();
  shootAtPlayer(world);
  play(world, STILL, 30);
  shootAtPlayer(world);
  play(world, STILL, 30);
  expect(world.player).toMatchObject({ hp: 2, hits: 1 });
});

test("a bullet too fast to be seen on the plane in any tick still hits", () => {
  const world = emptySky();
  shootAtPlayer(world, 0, 13);
  play(world, STILL, 30);
  expect(world.player.hits).toBe(1);
});

test("a bullet through the wing is a near miss, which pays once", () => {
  const world = emptySky();
  shootAtPlayer(world, 8);
  const misses = ofType(play(world, STILL, 60), "nearMiss");
  expect(world.player.hits).toBe(0);
  expect(misses.map(({ points }) => points)).toEqual([world.score]);
});

test.each([
  [8, 0],
  [9, 1],
])("a bomb %i ticks after a strike leaves %i hits", (late, hits) => {
  const world = emptySky();
  shootAtPlayer(world);
  play(world, STILL, struck);
  play(world, STILL, late - 1);
  play(world, BOMB, 1);
  play(world, STILL, 20);
  expect(world.player.hits).toBe(hits);
});

test("a bomb clears the bullets and wounds every enemy on screen, and holding the button uses one", () => {
  const world = emptySky();
  const bomber = ahead(world, "bomber", 200, 80);
  shootAtPlayer(world, 40);
  play(world, BOMB, 10);
  expect(world.bullets).toEqual([]);
  expect(bomber.hp).toBeLessThan(bomber.maxHp);
  expect(world.player.bombs).toBe(2);
});

test("a shield takes one hit", () => {
  const world = emptySky();
  world.player.shield = true;
  shootAtPlayer(world);
  play(world, STILL, 30);
  expect(world.player).toMatchObject({ hp: 3, shield: false });
});

test("a lost life clears the bullets, drops the lost power and gives 3 s", () => {
  const world = emptySky({ stage: 3 });
  Object.assign(world.player, { hp: 1, power: 3 });
  shootAtPlayer(world);
  shootAtPlayer(world, 60, 0.1);
  play(world, STILL, ({ player }) => player.respawnTicks > 0);
  expect(world.bullets).toEqual([]);
  expect(world.pickups).toMatchObject([{ supply: "power" }]);
  play(world, STILL, ({ player }) => player.respawnTicks === 0);
  expect(world.player).toMatchObject({ lives: 2, hp: 3, power: 2, invulnerableTicks: 180 });
});

test.each([
  ["kestrel", "gnat", 1],
  ["bison", "gnat", 0],
  ["bison", "balloon", 1],
  ["kestrel", "turret", 0],
])("a %s that meets a %s takes %i hits", (plane, kind, hits) => {
  const world = emptySky({ plane });
  world.player.charge = 1;
  ahead(world, kind, 30);
  play(world, STILL, 60);
  expect(world.player.hits).toBe(hits);
});
