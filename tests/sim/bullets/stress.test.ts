import { expect, test } from "vitest";
import { emptySky, ofType, play, STILL } from "../play.ts";

const crowded = (scripted) => emptySky({ debug: { immortal: true, bullets: 2000, scripted } });

test.each([false, true])(
  "among stress bullets (scripted: %s), hits and near misses are worked out, and cost nothing",
  (scripted) => {
    const world = crowded(scripted);
    const events = play(world, STILL, 300);
    expect(ofType(events, "struck").length).toBeGreaterThan(0);
    expect(ofType(events, "nearMiss").length).toBeGreaterThan(0);
    expect(world.player.hits).toBe(0);
    expect(world.bullets.length).toBeGreaterThan(1950);
  },
);

test.each([
  [false, 0],
  [true, 1],
])("of stress bullets (scripted: %s), a share of %i turn in a tick", (scripted, share) => {
  const world = crowded(scripted);
  play(world, STILL, 5);
  const before = new Map(world.bullets.map((bullet) => [bullet, bullet.vx]));
  play(world, STILL, 1);
  const turned = [...before].filter(([bullet, vx]) => bullet.vx !== vx);
  expect(turned.length / before.size).toBeCloseTo(share, 1);
});
