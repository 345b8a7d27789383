import { expect, test } from "vitest";
import { WEAPONS } from "../../../src/sim/names.ts";
import { dropPickup } from "../../../src/sim/player/pickups.ts";
import { ahead, emptySky, FIRE, play, STILL } from "../play.ts";

function armed(weapon, power) {
  const world = emptySky({ debug: { immortal: true } });
  Object.assign(world.player, { weapon, power });
  return world;
}

/** The damage that a second and a half of fire does to bombers at these places, too tough to fall. */
function damageTo(world, ...places) {
  const targets = places.map(([away, aside]) =>
    Object.assign(ahead(world, "bomber", away, aside), { hp: 1000 }),
  );
  play(world, FIRE, 90);
  return targets.map(({ hp }) => 1000 - hp);
}

test.each(WEAPONS)("each level of power makes %s hit harder", (weapon) => {
  const [one, two, three, four] = [1, 2, 3, 4].map((power) => damageTo(armed(weapon, power), [170, 0])[0]);
  expect([two > one, three > two, four > three]).toEqual([true, true, true]);
});

test.each([
  ["spread", { behind: false, beside: true, far: false }],
  ["piercing", { behind: true, beside: false, far: false }],
  ["homing", { behind: false, beside: true, far: true }],
])("%s reaches %o", (weapon, reach) => {
  expect({
    behind: damageTo(armed(weapon, 3), [110, 0], [150, 0])[1] > 0,
    beside: damageTo(armed(weapon, 3), [220, 50])[0] > 0,
    far: damageTo(armed(weapon, 3), [220, 100])[0] > 0,
  }).toEqual(reach);
});

test("an enemy under the score is not hurt until it has come into view", () => {
  const world = armed("spread", 4);
  const gnat = ahead(world, "gnat", world.player.y + 60);
  play(world, FIRE, () => gnat.hp === 0);
  expect(gnat.y).toBeGreaterThan(20);
  expect(gnat.y).toBeLessThan(50);
});

test.each([
  ["power", { power: 2 }],
  ["spread", { weapon: "spread", power: 2 }],
  ["homing", { weapon: "homing", power: 1 }],
  ["shield", { shield: true }],
  ["repair", { hp: 2 }],
  ["bomb", { bombs: 4 }],
  ["wingman", { wingmen: [{}] }],
])("a %s pickup gives %o", (supply, change) => {
  const world = emptySky();
  world.player.hp = 1;
  dropPickup(world, supply, { x: world.player.x, y: world.player.y - 50 });
  play(world, STILL, 60);
  expect(world.player).toMatchObject(change);
  expect(world.score).toBe(0);
});

test("a pickup that the plane has no room for gives points", () => {
  const world = armed("spread", 4);
  dropPickup(world, "power", world.player);
  play(world, STILL, 10);
  expect(world.player.power).toBe(4);
  expect(world.score).toBeGreaterThan(0);
});
