import { expect, test } from "vitest";
import { apart, crossing, firstBurn, gaps, speed, turnBetween, volleys, watch } from "./watch.ts";

const player = { x: 70, y: 330 };

test.each([
  { without: undefined, degrees: 90 },
  { without: "cannon", degrees: 50 },
])("Tusk's beam is aimed, and sheds shards at $degrees° with $without lost", ({ without, degrees }) => {
  const { paths, beams } = watch("narwhal", 1, { player, without, seconds: 5 });
  const [[beam]] = firstBurn(beams);
  const along = { vx: beam.toX - beam.x, vy: beam.toY - beam.y };
  const shards = paths("comet").map(([first]) => first);
  expect(crossing(beam, player.y)).toBeCloseTo(player.x, 0);
  expect(shards.length).toBeGreaterThan(6);
  for (const shard of shards) expect(Math.abs(crossing(beam, shard.y) - shard.x)).toBeLessThan(3);
  const angles = shards.map((shard) => Math.round(turnBetween(along, shard)));
  expect(new Set(angles)).toEqual(new Set([-degrees, degrees]));
});

test("a ring of Whale Song has one gap, and stops before it swells again", () => {
  const [ring] = volleys(watch("narwhal", 2, { player, stripped: true }).paths("comet"));
  const angles = ring.map(([first]) => turnBetween({ vx: 0, vy: 1 }, first));
  expect(gaps(angles).filter((gap) => gap > 10)).toHaveLength(1);
  const speeds = ring[0].map(speed);
  expect(speeds[0]).toBeGreaterThan(150);
  expect(speeds[90]).toBeCloseTo(0);
  expect(speeds.at(-1)).toBeGreaterThan(60);
});

test("while the silo stands, the ring wheels as it lingers, and stays round", () => {
  const { paths, hull } = watch("narwhal", 2, { player });
  const [ring] = volleys(paths("star"));
  const path = ring[0];
  const centre = hull[path[0].tick];
  expect(Math.abs(turnBetween(path[0], path.at(-1)))).toBeGreaterThan(10);
  expect(Math.abs(apart(path[105], centre) - apart(path[75], centre))).toBeLessThan(5);
});
