import { at, column, fly, line, single, wave } from "softkey-squadron/testing";
import { expect, test } from "vitest";
import { ENEMY_CAP } from "../../../src/sim/enemies/spawn.ts";

const flown = (squadrons, options) => fly(wave("test", squadrons), { ghost: true, ...options });

test("each enemy spawns off screen, at its time and in its lane", () => {
  const { enemies } = flown([at(1, column({ enemy: "gnat", count: 2, lane: 2, interval: 0.5 }))], {
    seconds: 2,
  });
  const start = (seconds) => ({ seconds: expect.closeTo(seconds, 1), x: expect.closeTo(60) });
  expect(enemies.map(({ path }) => path[0])).toMatchObject([start(1), start(1.5)]);
  for (const { path } of enemies) expect(path[0].y).toBeLessThan(-8);
});

test.each([
  [0.49, "gnat"],
  [0.5, "scout"],
])("at threat %d the variant with the %s comes, and no other", (threat, kind) => {
  const variants = at(
    0,
    single({ enemy: "gnat", maxThreat: 0.5 }),
    single({ enemy: "scout", minThreat: 0.5 }),
  );
  expect(flown(variants, { threat, seconds: 1 }).enemies).toMatchObject([{ kind }]);
});

test("an arrival from behind is announced first", () => {
  const ambush = at(0, single({ enemy: "gnat", behind: true }));
  expect(flown(ambush, { seconds: 1 }).world).toMatchObject({
    enemies: [],
    progress: { arrivals: [{ announced: true }] },
  });
  expect(flown(ambush, { seconds: 2 }).enemy().path[0].y).toBeGreaterThan(400);
});

test("only the last of a squadron carries its cargo", () => {
  const { world } = flown(at(0, line({ enemy: "gnat", count: 3, cargo: "bomb" })), { seconds: 0.1 });
  expect(world.enemies.map(({ cargo }) => cargo)).toEqual([null, null, "bomb"]);
});

test("a ground unit asks for the ground that it needs, before any of it is seen", () => {
  const { world } = flown(at(0, single({ enemy: "tank", lane: 2 }), single({ enemy: "gunboat", lane: 6 })), {
    seconds: 1 / 60,
  });
  expect(world.sites).toMatchObject([
    { ground: "land", x: 60 },
    { ground: "water", x: 180 },
  ]);
  for (const { distance, radius } of world.sites) expect(world.scroll - distance + radius).toBeLessThan(-30);
});

test("spawns past the cap are dropped, and the wave still ends", () => {
  const { enemies, world } = flown(at(0, ...Array(4).fill(line({ enemy: "gnat", count: 50 }))));
  expect([enemies.length, world.status]).toEqual([ENEMY_CAP, "won"]);
});
