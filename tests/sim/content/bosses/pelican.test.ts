import { expect, test } from "vitest";
import { apart, gaps, reaching, speed, volleys, watch } from "./watch.ts";

const landings = (toss, height) => toss.flatMap((path) => reaching(path, height)?.x ?? []);

test("Fish Toss lobs drops over the boss, and they come down with even lanes between them", () => {
  const { paths, hull, player } = watch("pelican", 1);
  const [toss] = volleys(paths("drop"));
  for (const path of toss) {
    expect(Math.min(...path.map(({ y }) => y))).toBeLessThan(hull[path[0].tick].y - 40);
    expect(path.at(-1).vy).toBeGreaterThan(0);
  }
  const lanes = gaps(landings(toss, player.y));
  expect(lanes.length).toBeGreaterThanOrEqual(2);
  for (const lane of lanes) expect(lane).toBeCloseTo(93, -1);
});

test.each([20, 120, 215])(
  "with a gun pod lost, Fish Toss drops three jets, one on a player at x = %d",
  (x) => {
    const { paths, player } = watch("pelican", 1, { without: "gunpod", player: { x, y: 340 } });
    const [toss] = volleys(paths("drop"));
    expect(toss).toHaveLength(3);
    expect(Math.abs(reaching(toss[1], player.y).x - x)).toBeLessThan(3);
  },
);

test("Full Pouch's pods come in pairs, slow nearly to a stop, and burst into rings", () => {
  const { paths } = watch("pelican", 2);
  const [pair] = volleys(paths("pod"));
  expect(pair).toHaveLength(2);
  for (const end of pair.map((path) => path.at(-1))) {
    const ring = paths("small").flatMap(([first]) =>
      first.tick === end.tick + 1 && apart(first, end) < 2 ? [first] : [],
    );
    expect(speed(end)).toBeLessThan(15);
    expect(ring).toHaveLength(11);
    expect(ring.reduce((sum, { vx }) => sum + vx, 0)).toBeCloseTo(0);
  }
});

test("with a gun pod lost, Full Pouch spits single pods at the player, which burst well short", () => {
  const { paths, player } = watch("pelican", 2, { without: "gunpod", player: { x: 30, y: 340 } });
  const [[path, second]] = volleys(paths("pod"));
  const [start, end] = [path[0], path.at(-1)];
  expect(second).toBeUndefined();
  expect(apart(start, end) + apart(end, player)).toBeCloseTo(apart(start, player), 0);
  expect(apart(end, player)).toBeGreaterThan(100);
});
