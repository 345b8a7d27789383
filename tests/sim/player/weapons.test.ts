import { expect, test } from "vitest";
import { MAX_POWER, range, sum, WEAPONS } from "../../../src/sim/internal.ts";
import { dropPickup } from "../../../src/sim/player/pickups.ts";
import { CYCLE_TICKS } from "../../../src/sim/player/weapon-pickup.ts";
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
  const damages = range(MAX_POWER).map((level) => {
    // The barrels fire at different rates, so they are counted over whole rounds, once the first shots have landed.
    const world = armed(weapon, level + 1);
    // A row of them, since a wide fan is wasted on one.
    const row = [-44, 0, 44].map((aside) => [Object.assign(ahead(world, "bomber", 90), { hp: 1000 }), aside]);
    const health = () => sum(row.map(([{ hp }]) => hp));
    const firing = () => {
      for (const [target, aside] of row)
        Object.assign(target, { x: world.player.x + aside, y: world.player.y - 90 });
      return FIRE;
    };
    play(world, firing, 72);
    const before = health();
    play(world, firing, 144);
    return before - health();
  });
  for (const [level, damage] of damages.slice(1).entries()) expect(damage).toBeGreaterThan(damages[level]);
});

test.each([
  ["spread", { behind: false, beside: true, far: false }],
  ["piercing", { behind: true, beside: false, far: false }],
  ["homing", { behind: false, beside: true, far: true }],
])("%s reaches %o", (weapon, reach) => {
  expect({
    behind: damageTo(armed(weapon, 6), [110, 0], [150, 0])[1] > 0,
    beside: damageTo(armed(weapon, 6), [220, 50])[0] > 0,
    far: damageTo(armed(weapon, 6), [220, 100])[0] > 0,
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
  ["homing", { weapon: "homing", power: 2 }],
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

test("a weapon's pickup shows all three in turn, and gives the one that it shows", () => {
  const world = emptySky();
  dropPickup(world, "piercing", { x: world.player.x, y: 40 });
  const shown = new Set();
  while (world.pickups.length > 0) {
    const { supply } = world.pickups[0];
    shown.add(supply);
    play(world, STILL, 1);
    if (world.pickups.length === 0) expect(world.player.weapon).toBe(supply);
  }
  expect([...shown]).toEqual(["piercing", "homing", "spread"]);
});

test("a weapon's pickup does not change once the plane is drawing it in", () => {
  const world = emptySky();
  dropPickup(world, "homing", world.player);
  Object.assign(world.pickups[0], { x: world.player.x, y: world.player.y - 37, shownFor: CYCLE_TICKS - 1 });
  play(world, STILL, 20);
  expect(world.player.weapon).toBe("homing");
});
