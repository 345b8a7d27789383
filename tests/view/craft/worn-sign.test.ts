import { expect, test } from "vitest";
import { defences } from "../../../src/sim/internal.ts";
import { TELLS } from "../../../src/sim/names.ts";
import { spriteOf } from "../../../src/view/atlas.ts";
import { alone, count, drawing, watch } from "../staging.ts";

/** Leaves a stalker with nothing to show, and returns a way to list what more is drawn after some changes. */
async function stalker() {
  const world = alone("stalker");
  const [enemy] = world.enemies;
  const plain = { tell: null, guard: null, y: 150, target: { x: 30, y: 260 } };
  Object.assign(enemy, plain);
  const shown = await watch(world);
  const hit = { type: "hit", id: enemy.id, kind: enemy.kind, x: enemy.x, y: enemy.y };
  shown.tickWith(hit, hit, hit);
  function drawnWith({ bounty = false, ...changes }) {
    Object.assign(enemy, plain, changes);
    defences.set(enemy, { bounty });
    return shown.draw().calls;
  }
  return { enemy, drawnWith };
}

test("a guard that is hit shows, unless there is a tell or a bounty to show instead", async () => {
  const { drawnWith } = await stalker();
  expect(drawnWith({ guard: 1 }).length).toBeGreaterThan(drawnWith({}).length);
  for (const sign of [...TELLS.map((tell) => ({ tell })), { bounty: true }])
    expect(drawnWith({ ...sign, guard: 1 }), JSON.stringify(sign)).toEqual(drawnWith(sign));
});

test("a bounty's brackets go round an enemy, or round its icon if it shows one", async () => {
  const { enemy, drawnWith } = await stalker();
  function bracketTops(tell) {
    const without = new Set(drawnWith({ tell }).map(String));
    return drawnWith({ tell, bounty: true })
      .filter((call) => !without.has(String(call)))
      .map(([, top]) => top);
  }
  expect(Math.max(...bracketTops(null))).toBeGreaterThan(enemy.y);
  expect(bracketTops("alert").length).toBeGreaterThan(0);
  expect(Math.max(...bracketTops("alert"))).toBeLessThan(enemy.y - 13);
});

test("a volley makes one spark, and both lie under the aircraft that they hit", async () => {
  const world = alone("stalker");
  const [{ id, kind, x, y }] = world.enemies;
  const { tickWith, draw } = await watch(world);
  world.shots = [{ style: "spread", size: 0, x, y, vx: 0, vy: -8 }];
  tickWith(...Array(5).fill({ type: "hit", id, kind, x, y }));
  const { calls } = draw();
  const last = (name) => calls.indexOf(drawing(calls, name).at(-1));
  const body = calls.findIndex(
    ([frame, atX]) => spriteOf(kind).frames.includes(frame) && atX === Math.round(x),
  );
  expect([count(calls, "spark"), count(calls, "shot-spread")]).toEqual([1, 1]);
  expect(body).toBeGreaterThan(Math.max(last("spark"), last("shot-spread")));
});
