import { describe, expect, test } from "vitest";
import { builtInKind, createWorld, HEIGHT, LANDSCAPES, onField, step } from "../../../src/sim/internal.ts";
import { createScreen, differences, groundOf, truePicture, workerTaking } from "./screen.ts";

const bare = (landscape) => ({ landscape, sites: [] });

/** A bridge is not ground but a row of enemies, which the river runs under. */
const isOnBridge = ({ x, y }, { enemies }) =>
  enemies.some((span) => span.kind === "span" && Math.abs(span.x - x) < 22 && Math.abs(span.y - y) < 11);

/** Flies a stage to its boss, weaving and firing, and yields the world after every tick. */
function* flight(stage, mode) {
  const world = createWorld({
    seed: stage,
    level: "hard",
    stage,
    mode,
    twist: null,
    debug: { immortal: true },
  });
  while (world.progress.phase !== "boss" || world.progress.elapsed < 300) {
    step(world, { dx: Math.sin(world.tick / 50) * 2, dy: 0, fire: true, bomb: false });
    if (world.stage !== stage) return;
    yield world;
  }
}

describe.each(LANDSCAPES.map((landscape, index) => [landscape, index + 1]))(
  "a run over the %s",
  (_, stage) => {
    test.each(["campaign", "daily"])("keeps every ground unit on its own kind of ground in %s", (mode) => {
      const stranded = [];
      let checked = 0;
      for (const world of flight(stage, mode)) {
        if (world.tick % 30 > 0) continue;
        for (const enemy of world.enemies) {
          const { layer, role, halfWidth } = builtInKind(enemy.kind);
          // Rocks and icebergs stand in water and on land alike.
          if (layer === "air" || role === "obstacle" || enemy.parent || !onField(enemy, -halfWidth)) continue;
          if (isOnBridge(enemy, world)) continue;
          const row = groundOf(world, Math.round(world.scroll + HEIGHT - enemy.y));
          const under = row.slice(Math.ceil(enemy.x - halfWidth), enemy.x + halfWidth);
          if (under.some((ground) => ground !== layer)) stranded.push([enemy.kind, enemy.x, world.scroll]);
          checked++;
        }
      }
      expect(stranded).toEqual([]);
      expect(checked).toBeGreaterThan(10);
    });

    test("needs no cover with a slow worker, and shows what a jump to the same place would", () => {
      const screen = createScreen(workerTaking(4));
      screen.settle(bare(LANDSCAPES[stage - 1]), 0);
      const covered = [];
      let compared = 0;
      for (const world of flight(stage, "campaign")) {
        // The view draws up to a tick behind the world.
        const scroll = Math.max(0, world.scroll - (world.tick % 3) * 0.3);
        screen.frame(world, scroll);
        if (screen.transition.cover > 0) covered.push(scroll);
        if (world.tick % 500 > 0 || world.sites.length === 0) continue;
        expect(differences(screen.settle(world, scroll), truePicture(world, scroll))).toBe(0);
        compared++;
      }
      expect(covered).toEqual([]);
      expect(compared).toBeGreaterThan(0);
    });
  },
);
