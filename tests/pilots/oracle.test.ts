import { expect, test } from "vitest";
import { createPilot } from "../../src/pilots/index.ts";
import { emptySky, ofType, play } from "../sim/play.ts";

test("it keeps to keyboard speed and never bombs", () => {
  const world = emptySky({ threat: 1, scene: { name: "duel", squadrons: [{ at: 0, enemy: "pelican" }] } });
  const oracle = createPilot("oracle", 1);
  const inputs = [];
  play(world, () => inputs[inputs.push(oracle(world)) - 1], 900);
  expect(Math.max(...inputs.map(({ dx, dy }) => Math.hypot(dx, dy)))).toBeCloseTo(2.5);
  expect(inputs.some(({ bomb }) => bomb)).toBe(false);
});

test("it is struck when there is no way through", () => {
  const world = emptySky();
  for (let x = 0; x <= 240; x += 4) {
    world.bullets.push({ x, y: 250, vx: 0, vy: 2, shape: "large", by: "scout", grazed: false });
  }
  expect(ofType(play(world, createPilot("oracle", 1), 120), "struck")).toHaveLength(1);
});
