import { readdirSync, readFileSync } from "node:fs";
import fc from "fast-check";
import { createWorld, step } from "softkey-squadron";
import { describe, expect, test } from "vitest";
import { createPilot } from "../../src/pilots/index.ts";
import { PLAYER_BOUNDS } from "../../src/sim/field.ts";
import { emptySky, FIRE, play, STILL } from "./play.ts";

const weave = ({ tick }) => ({
  dx: ((tick >> 5) % 5) - 2,
  dy: ((tick >> 6) % 3) - 1,
  fire: true,
  bomb: tick % 2500 === 0,
});
const reloaded = (world) => JSON.parse(JSON.stringify(world));

function hardy(options) {
  const world = createWorld({ level: "hard", ...options });
  world.player.lives = 99;
  return world;
}

describe("determinism", () => {
  test("a seed and its inputs make one world, and another seed makes another", () => {
    const [first, again, other] = [7, 7, 8].map((seed) => {
      const world = hardy({ seed });
      play(world, weave, 10_000);
      return { ...world, seed: 0 };
    });
    expect(again).toEqual(first);
    expect(other).not.toEqual(first);
  });

  test("a JSON round trip at any tick plays on identically", () => {
    const moment = fc.record({
      seed: fc.nat(),
      stage: fc.integer({ min: 1, max: 5 }),
      boss: fc.boolean(),
      tick: fc.integer({ min: 0, max: 7000 }),
    });
    const holds = fc.property(moment, ({ tick, ...options }) => {
      const world = hardy(options);
      play(world, weave, tick);
      const copy = reloaded(world);
      play(world, weave, 900);
      play(copy, weave, 900);
      expect(JSON.stringify(copy)).toBe(JSON.stringify(world));
    });
    fc.assert(holds, { seed: 1, numRuns: 40 });
  });

  test.each([1, 2, 3, 4, 5])("stage %i's boss fight is the same with a round trip at every tick", (stage) => {
    const world = hardy({ seed: stage, stage, boss: true });
    let copy = reloaded(world);
    for (let tick = 0; tick < 1500; tick++) {
      step(world, weave(world));
      step(copy, weave(copy));
      copy = reloaded(copy);
    }
    expect(JSON.stringify(copy)).toBe(JSON.stringify(world));
  });

  test("the rules use no arithmetic on which engines may differ", () => {
    const exact = /^(abs|ceil|floor|imul|max|min|round|sign|sqrt|trunc|PI|LN2|SQRT1_2|SQRT2)$/;
    const root = new URL("../../src/sim/", import.meta.url);
    const files = readdirSync(root, { recursive: true }).filter((file) => file.endsWith(".ts"));
    expect(files.length).toBeGreaterThan(50);
    for (const file of files) {
      const code = readFileSync(new URL(file, root), "utf8").replaceAll(/\/\*.*?\*\/|\/\/[^\n]*/gs, "");
      for (const [, name] of code.matchAll(/Math\.(\w+)/g)) expect(name, file).toMatch(exact);
      expect(code, file).not.toContain("**");
    }
  });
});

describe("input", () => {
  test("NaN, infinite and huge steps cannot corrupt a world", () => {
    const wild = fc.oneof(fc.double(), fc.constantFrom(Number.NaN, 1e308, -1 / 0, undefined, null, "left"));
    const inputs = fc.array(fc.record({ dx: wild, dy: wild, fire: fc.boolean(), bomb: fc.boolean() }), {
      minLength: 50,
    });
    const holds = fc.property(inputs, (list) => {
      const world = hardy({ seed: 3, stage: 3 });
      play(world, createPilot("regular", 1), 600);
      for (const input of list) {
        step(world, input);
        expect(Math.hypot(world.player.vx, world.player.vy)).toBeLessThan(8.0001);
      }
      JSON.stringify(world, (key, value) => {
        if (typeof value === "number" && !Number.isFinite(value)) throw new Error(`${key} is ${value}`);
        return value;
      });
    });
    fc.assert(holds, { seed: 1, numRuns: 30 });
  });

  test("a step is capped at 8 px and keeps its direction", () => {
    const world = emptySky();
    step(world, { ...STILL, dx: 300, dy: -400 });
    expect(world.player.vx).toBeCloseTo(4.8);
    expect(world.player.vy).toBeCloseTo(-6.4);
  });

  test("the plane stops at the field's edge", () => {
    const world = emptySky();
    play(world, { ...STILL, dx: -8, dy: 8 }, 100);
    expect(world.player).toMatchObject({ x: PLAYER_BOUNDS.left, y: PLAYER_BOUNDS.bottom });
  });

  test("a finished world no longer changes", () => {
    const world = createWorld({ seed: 1, level: "ace" });
    play(world, STILL);
    const before = { ...reloaded(world), events: [] };
    step(world, FIRE);
    expect(reloaded(world)).toEqual(before);
  });
});

test.each([
  [{ seed: Number.NaN }, /^seed: expected a number/],
  [{ level: "insane" }, /^level: expected one of easy, normal, hard, ace, but got "insane"/],
  [{ stage: 6 }, /^stage: expected 1 to 5/],
  [{ stage: 1.5 }, /^stage: expected 1 to 5/],
  [{ plane: "brick" }, /^plane: expected one of kestrel/],
  [{ threat: 2 }, /^threat: expected 0 to 1/],
])("createWorld refuses %o by name", (options, message) => {
  expect(() => createWorld({ seed: 1, level: "easy", ...options })).toThrow(message);
});
