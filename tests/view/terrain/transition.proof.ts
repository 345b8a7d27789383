import { afterEach, describe, expect, test, vi } from "vitest";
import {
  builtInKind,
  createWorld,
  HEIGHT,
  LANDSCAPES,
  onField,
  range,
  step,
} from "../../../src/sim/internal.ts";
import { slotOf } from "../../../src/view/terrain/ground.ts";
import { PAINTERS } from "../../../src/view/terrain/landscapes.ts";
import { ROWS_IN_VIEW, ROWS_UNDER_COVER } from "../../../src/view/terrain/transition.ts";
import { createScreen, differences, groundOf } from "./screen.ts";

afterEach(() => vi.restoreAllMocks());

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

    test("never repaints what is on screen, and shows what a jump to the same place would", () => {
      const screen = createScreen();
      screen.settle(bare(LANDSCAPES[stage - 1]), 0);
      const strays = [];
      let compared = 0;
      for (const world of flight(stage, "campaign")) {
        const top = Math.floor(screen.transition.scroll) + HEIGHT;
        // The view draws up to a tick behind the world.
        const scroll = world.scroll - (world.tick % 3) * 0.3;
        const slots = screen.frame(world, scroll);
        const arrivals = range(Math.floor(scroll) + HEIGHT - top).map((row) => slotOf(top + row));
        if (screen.transition.cover > 0 || slots.some((slot) => !arrivals.includes(slot)))
          strays.push(scroll);
        if (world.tick % 500 > 0 || world.sites.length === 0) continue;
        expect(differences(screen.picture(), createScreen().settle(world, scroll))).toBe(0);
        compared++;
      }
      expect(strays).toEqual([]);
      expect(compared).toBeGreaterThan(0);
    });
  },
);

test("the first frame shows the whole picture, with no cover", () => {
  const screen = createScreen();
  expect(screen.frame(bare("islands"), 700)).toHaveLength(HEIGHT);
  expect(screen.transition.cover).toBe(0);
});

describe("a jump", () => {
  const site = { ground: "land", x: 120, distance: 800, radius: 20 };

  test.each([
    ["to a new landscape", bare("city"), 0],
    ["forwards", bare("islands"), 4000],
    ["backwards", bare("islands"), 900],
    ["by exactly the ring's length", bare("islands"), 1512],
    ["to the same place in a run with other sites", { landscape: "islands", sites: [site] }, 1000],
  ])(
    "%s is painted a few rows a frame, behind full cover, while the world stands still",
    (_, scenery, scroll) => {
      const screen = createScreen();
      const before = screen.settle(bare("islands"), 1000);
      const painter = vi.spyOn(PAINTERS, scenery.landscape);
      let frames = 0;
      do {
        const { cover } = screen.transition;
        painter.mockClear();
        const rows = Math.max(screen.frame(scenery, scroll).length, painter.mock.calls.length);
        expect(rows).toBeLessThanOrEqual(cover === 1 ? ROWS_UNDER_COVER : 0);
      } while (screen.transition.cover > 0 && ++frames < 300);
      expect(screen.transition.cover).toBe(0);
      expect(differences(screen.picture(), before)).toBeGreaterThan(0);
      expect(differences(screen.picture(), createScreen().settle(scenery, scroll))).toBe(0);
    },
  );

  test.each([16, 80])(
    "on a slow device, at %i ms a frame, takes fewer rows and still outruns the scroll",
    (frameMs) => {
      const screen = createScreen();
      screen.frame(bare("city"), 0);
      let nowMs = 0;
      vi.spyOn(performance, "now").mockImplementation(() => (nowMs += 5));
      for (let frame = 0; frame < 5000 / frameMs; frame++) {
        const rows = screen.frame(bare("arctic"), frame * frameMs * 0.0375, frameMs).length;
        expect(rows).toBeLessThanOrEqual(ROWS_IN_VIEW);
      }
      expect(screen.transition).toMatchObject({ cover: 0, landscape: "arctic" });
    },
  );

  test("of a few rows backwards, as in a rewind, needs no cover", () => {
    const screen = createScreen();
    screen.settle(bare("canyon"), 2000);
    for (let scroll = 2000; scroll > 1400; scroll -= 4) {
      screen.frame(bare("canyon"), scroll);
      expect(screen.transition.cover).toBe(0);
    }
    expect(differences(screen.picture(), createScreen().settle(bare("canyon"), 1404))).toBe(0);
  });
});
