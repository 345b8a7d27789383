import { expect, test } from "vitest";
import { createWorld } from "../../../src/sim/index.ts";
import {
  checkpointOf,
  MODULE_RULES,
  MODULES,
  PLANES,
  resumeFrom,
  specsOf,
  sum,
  ticks,
} from "../../../src/sim/internal.ts";
import { dropPickup } from "../../../src/sim/player/pickups.ts";
import { spillStars, TOP_STREAK } from "../../../src/sim/player/stars.ts";
import { ahead, emptySky, FIRE, ofType, play, STILL, shootAtPlayer } from "../play.ts";

const fitted = (...modules) => emptySky({ modules });

/** The damage in one volley, after some flying. */
function volley(world, input = STILL) {
  play(world, input, 20);
  play(world, { ...input, fire: true }, 1);
  return sum(world.shots.map(({ damage }) => damage));
}

test.each([[["magnet", "magnet"]], [["magnet", "armour", "tripod"]], [["unknown"]], ["magnet"]])(
  "modules %j are refused",
  (modules) => expect(() => emptySky({ modules })).toThrow(/^modules: expected a list of up to 2 different/),
);

test("a checkpoint keeps the modules", () => {
  const world = createWorld({ seed: 1, level: "normal", modules: ["armour", "escort"] });
  expect(resumeFrom(checkpointOf(world)).player).toMatchObject({ modules: ["armour", "escort"], maxHp: 4 });
});

test("armour and overdrive trade health and firepower, opposite ways", () => {
  const [armour, plain, overdrive] = [fitted("armour"), fitted(), fitted("overdrive")];
  expect([armour, plain, overdrive].map(({ player }) => player.hp)).toEqual([4, 3, 2]);
  expect(volley(armour)).toBeLessThan(volley(fitted()));
  expect(volley(overdrive)).toBeGreaterThan(volley(fitted()));
});

test("a tripod is stronger at rest and weaker on the move", () => {
  expect(volley(fitted("tripod"))).toBeGreaterThan(volley(fitted()));
  expect(volley(fitted("tripod"), { ...STILL, dx: 2 })).toBeLessThan(volley(fitted()));
});

test("a shotgun hits harder what is near, and more weakly what is far", () => {
  const world = fitted("shotgun");
  expect(volley(world)).toBeGreaterThan(volley(fitted()));
  const damageAt = (each, px) => {
    play(each, FIRE, 60);
    return Math.max(...each.shots.filter(({ y }) => y < each.player.y - px).map(({ damage }) => damage));
  };
  expect(damageAt(fitted("shotgun"), 70)).toBeGreaterThan(1.5 * damageAt(fitted(), 70));
  expect(damageAt(fitted("shotgun"), 230)).toBeLessThan(0.8 * damageAt(fitted(), 230));
});

test("a tail gun fires behind the plane", () => {
  const world = fitted("tailgun");
  play(world, FIRE, 14);
  expect(world.shots.some(({ y }) => y > world.player.y + 20)).toBe(true);
});

test("a magnet draws in supplies from further off, but leaves a weapon to be chosen", () => {
  const takes = (world, supply) => {
    dropPickup(world, supply, world.player);
    Object.assign(world.pickups[0], { x: world.player.x + 60, y: world.player.y - 20 });
    play(world, STILL, 60);
    return world.player.power > 1;
  };
  expect([
    takes(fitted(), "power"),
    takes(fitted("magnet"), "power"),
    takes(fitted("magnet"), "homing"),
  ]).toEqual([false, true, false]);
});

test("a magnet's stars pay a third", () => {
  const paid = (world) => {
    world.starStreak = TOP_STREAK;
    spillStars(world, 1, world.player);
    return ofType(play(world, STILL, 10), "star")[0].points;
  };
  expect(paid(fitted("magnet"))).toBeCloseTo(paid(fitted()) / 3, -1);
});

test("a failsafe spends all the bombs on the last heart, and on no other", () => {
  const world = fitted("failsafe");
  const afterBullet = () => {
    shootAtPlayer(world);
    play(world, STILL, 200);
    return [world.player.hp, world.player.bombs, world.tally.deaths];
  };
  expect([afterBullet(), afterBullet(), afterBullet(), afterBullet()]).toEqual([
    [2, 2, 0],
    [1, 2, 0],
    [1, 0, 0],
    [3, 2, 1],
  ]);
});

test("a failsafe does not save the chain", () => {
  const world = fitted("failsafe");
  world.player.hp = 1;
  world.chain = { kills: 30, left: 150, multiplier: 3 };
  shootAtPlayer(world);
  play(world, STILL, 30);
  expect(world).toMatchObject({ player: { hp: 1, bombs: 0 }, chain: { kills: 0, multiplier: 1 } });
});

test("a heart that a plane cannot spare is paid for with firepower", () => {
  const needle = (...modules) => emptySky({ plane: "needle", modules });
  expect(needle("capacitor", "overdrive").player).toMatchObject({ hp: 1, specs: { unpaidHearts: 1 } });
  expect(volley(needle("capacitor", "overdrive"))).toBeLessThan(volley(needle("capacitor")));
  expect(needle("overdrive", "capacitor").player.specs).toEqual(
    needle("capacitor", "overdrive").player.specs,
  );
});

test.each(PLANES)("in %s, no module's cost is cancelled by another's", (plane) => {
  for (const first of MODULES) {
    const before = specsOf({ plane, modules: [first] });
    for (const second of MODULES.filter((other) => other !== first)) {
      const { hp = 0, bombs = 0 } = MODULE_RULES[second];
      const after = specsOf({ plane, modules: [first, second] });
      expect([after.hp - after.unpaidHearts, after.bombs]).toEqual([before.hp + hp, before.bombs + bombs]);
    }
  }
});

test("an escort stops bullets, and comes back with each life", () => {
  const world = fitted("escort");
  play(world, STILL, 30);
  shootAtPlayer(world, 24);
  play(world, STILL, 15);
  expect(world.bullets).toEqual([]);
  world.player.hp = 1;
  shootAtPlayer(world);
  play(world, STILL, 150);
  expect(world.player).toMatchObject({ lives: 2, wingmen: [{}, {}] });
});

test.each([
  [60, 2],
  [200, 1],
])("with salvage, kills %i px away leave one heart at %i", (away, hp) => {
  const world = emptySky({ modules: ["salvage"], debug: { immortal: true } });
  world.player.hp = 1;
  for (let kill = 0; kill < 25; kill++) {
    const gnat = ahead(world, "gnat", away);
    play(world, FIRE, () => gnat.hp === 0);
  }
  expect(world.player.hp).toBe(hp);
});

test("a capacitor's shield grows back", () => {
  const world = fitted("capacitor");
  shootAtPlayer(world);
  play(world, STILL, ticks(49));
  expect(world.player).toMatchObject({ shield: false, hits: 0 });
  play(world, STILL, 120);
  expect(world.player.shield).toBe(true);
});
