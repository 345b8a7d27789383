import { expect, test } from "vitest";
import { apart, speed, turnBetween, volleys, watch } from "./watch.ts";

/** The paths that begin where and when this one ends. */
const burstOf = (path, paths) =>
  paths.filter(([first]) => Math.abs(first.tick - path.at(-1).tick) <= 1 && apart(first, path.at(-1)) < 4);

test("a shell of Fireworks bursts into pods, and each of those into sparks", () => {
  const { paths } = watch("zeppelin", 1);
  const pods = burstOf(paths("pod")[0], paths("pod"));
  expect(pods.length).toBeGreaterThanOrEqual(5);
  for (const pod of pods) expect(burstOf(pod, paths("small")).length).toBeGreaterThanOrEqual(3);
  expect(paths("drop")).toEqual([]);
});

test("the side that has lost its gun pod sends up willows, which burst once and droop", () => {
  const { paths } = watch("zeppelin", 1, { without: "gunpod" });
  const shells = paths("pod").filter(([first]) => speed(first) > 120);
  const [left, right] = [-1, 1].map((side) => shells.find(([{ vx }]) => vx * side > 0));
  const drops = burstOf(left, paths("drop"));
  expect(drops.length).toBeGreaterThanOrEqual(8);
  for (const drop of drops) expect(drop.at(-1).vy).toBeGreaterThan(0);
  expect(burstOf(left, paths("pod"))).toEqual([]);
  expect(burstOf(right, paths("pod"))).not.toEqual([]);
});

test("Catherine Wheel pins two orbs, which spin opposite ways", () => {
  const { paths } = watch("zeppelin", 2);
  const [pair] = volleys(paths("orb"));
  const spins = pair.map((orb) => {
    expect(speed(orb.at(-1))).toBeCloseTo(0);
    const sparks = paths("small").filter(([first]) => apart(first, orb.at(-1)) < 3);
    const [first, second] = volleys(sparks).map(([[spark]]) => spark);
    return Math.round(turnBetween(first, second));
  });
  expect(spins[1]).toBeGreaterThan(10);
  expect(spins[0]).toBe(-spins[1]);
});

test("without the bay, the wheels come one at a time and roll at the player", () => {
  const { paths, player } = watch("zeppelin", 2, { without: "bay" });
  const [[orb, second]] = volleys(paths("orb"));
  expect(second).toBeUndefined();
  expect(speed(orb.at(-1))).toBeGreaterThan(15);
  expect(apart(orb.at(-1), player)).toBeLessThan(apart(orb[0], player) - 50);
});
