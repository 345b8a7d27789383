import { createWorld } from "softkey-squadron";
import { expect, test } from "vitest";
import { mercyNow } from "../../../src/sim/director/levels.ts";
import { respawn } from "../../../src/sim/player/health.ts";
import { closeTally } from "../../../src/sim/tally.ts";

const worldWith = (options) => createWorld({ seed: 1, level: "normal", stage: 2, ...options });

test.each([
  [{ threat: 0 }, 0.9],
  [{ threat: 0.11 }, 0.45],
  [{ threat: 0.22 }, 0],
  [{ threat: 0, adaptive: false }, 0],
  [{ threat: 0, mode: "endless" }, 0],
])("with %o, enemies reload more slowly by a share of %d", (options, share) => {
  expect(mercyNow(worldWith(options))).toBeCloseTo(share);
});

test.each([
  [{ threat: 0.1 }, 1, 2],
  [{ threat: 0.1 }, 2, 2],
  [{ threat: 0.1, level: "easy" }, 3, 4],
  [{ threat: 0.3 }, 1, 1],
  [{ threat: 0.1, adaptive: false }, 1, 1],
  [{ threat: 0.1, mode: "mission" }, 1, 1],
])("with %o, a stage cleared with %i lives leaves %i", (options, lives, after) => {
  const world = worldWith(options);
  world.player.lives = lives;
  world.progress.bossDown = true;
  closeTally(world);
  expect(world.player.lives).toBe(after);
});

test.each([
  [{ threat: 0.05 }, true],
  [{ threat: 0.1 }, false],
  [{ threat: 0.05, adaptive: false }, false],
])("with %o, whether a new life starts with a shield is %s", (options, shield) => {
  const world = worldWith(options);
  respawn(world);
  expect(world.player.shield).toBe(shield);
});
