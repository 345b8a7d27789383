import { describe, expect, test } from "vitest";
import { after, directionOf, patterns, speedOf, tracePattern } from "./helpers.ts";

const { accelerate, curve, drift, fan, fire, pattern, random, repeat, ring, row, set, stack } = patterns;
const { turn, vanish, wait } = patterns;

const fired = (steps, options) => after(1, pattern(steps), options);
const doing = (...does) => pattern([fire({ speed: 60, does })]);

describe("shots", () => {
  test("go at the player at 60 px a second unless told otherwise", () => {
    const [bullet] = fired([fire()], { player: { x: 220, y: 80 } });
    expect([directionOf(bullet), speedOf(bullet)]).toEqual([90, 60]);
  });

  test("are aimed, absolute, relative or in sequence", () => {
    const steps = [fire({ aim: 10 }), fire({ absolute: 10 }), fire({ relative: 10 }), fire({ sequence: 10 })];
    expect(fired(steps, { player: { x: 220, y: 80 } }).map(directionOf)).toEqual([100, 10, 190, 200]);
  });

  test("take their speed from the last shot's, or from what fires them", () => {
    const does = [fire({ speed: { relative: 15 } })];
    const steps = [fire({ speed: 80 }), fire({ speed: { sequence: 20 }, does })];
    expect(after(2, pattern(steps)).map(speedOf)).toEqual([80, 100, 115]);
  });

  test("aim from where they start", () => {
    const [bullet] = fired([fire({ x: 50, y: 10 })], { player: { x: 170, y: 300 } });
    expect([bullet.x, bullet.y, directionOf(bullet)]).toEqual([170, 90, 180]);
  });
});

describe("figures", () => {
  test("a ring starts on the aim and a fan is centred on it", () => {
    expect(fired([ring(4)]).map(directionOf)).toEqual([180, 270, 0, 90]);
    expect(fired([fan(4, 20)]).map(directionOf)).toEqual([150, 170, 190, 210]);
  });

  test("a row flies abreast and a stack strings out", () => {
    expect(fired([row(3, 20)]).map(({ x }) => Math.round(x))).toEqual([140, 120, 100]);
    expect(fired([stack(3, 20, { speed: 50 })]).map(speedOf)).toEqual([50, 70, 90]);
  });

  test("a sequence turns the whole figure", () => {
    expect(fired([fan(2, 40), fan(2, 40, { sequence: 5 })]).map(directionOf)).toEqual([160, 200, 165, 205]);
  });
});

describe("values", () => {
  test("a pair runs from calm to fierce, and a count is rounded", () => {
    const at = (rank) => fired([ring([4, 7], { speed: [60, 120] })], { rank });
    expect([0, 0.5, 1].map((rank) => at(rank).length)).toEqual([4, 6, 7]);
    expect([0, 0.5, 1].map((rank) => speedOf(at(rank)[0]))).toEqual([60, 90, 120]);
  });

  test("a repeat of none is skipped", () => {
    expect(fired([repeat([0, 2], [fire()]), fire()], { rank: 0 })).toHaveLength(1);
  });

  test("a random value is drawn each time, and a set one is kept, by the bullets too", () => {
    const draws = fired([repeat(20, [fire({ absolute: random(100, 140) })])]).map(directionOf);
    expect(new Set(draws).size).toBeGreaterThan(10);
    expect(draws.every((degrees) => degrees >= 100 && degrees <= 140)).toBe(true);

    const child = fire({ absolute: "$angle" });
    const kept = pattern([set("angle", random(100, 140)), child, fire({ does: [child] }), set("angle", 0)]);
    expect(after(2, kept, { rand: 0.25 }).map(directionOf)).toEqual([110, 180, 110]);
  });

  test("a formula knows where the gun and the player are", () => {
    const [bullet] = fired([fire({ x: "$playerX - $x", y: "$y / 2" })], { player: { x: 30, y: 300 } });
    expect([bullet.x, bullet.y]).toEqual([30, 120]);
  });
});

describe("time", () => {
  test("waits are in seconds, and scripts run side by side", () => {
    const both = pattern([repeat(Infinity, [fire(), wait(0.5)])], [wait(0.25), fire()]);
    const counts = tracePattern(both, { ticks: 61 }).map(({ length }) => length);
    expect([0, 14, 15, 29, 30, 60].map((tick) => counts[tick])).toEqual([1, 1, 2, 2, 3, 4]);
  });

  // A bullet is fired in tick 1 and starts its change in tick 2.
  test.each([
    ["accelerate", accelerate(120, 1), speedOf, 90, 120],
    ["turn", turn({ absolute: 100 }, 1), directionOf, 140, 100],
    ["curve", curve(240, 1), directionOf, 300, 60],
    ["drift", drift({ x: 40 }, 1), ({ vx }) => Math.round(vx * 60), 20, 40],
  ])("%s is spread evenly over its time, and then stops", (_, change, measure, halfway, end) => {
    const trace = tracePattern(doing(change), { ticks: 80 });
    expect([31, 61, 79].map((tick) => measure(trace[tick][0]))).toEqual([halfway, end, end]);
  });

  test("a bullet can stop, and set off again at the player", () => {
    const star = pattern([
      fire({ absolute: 90, does: [accelerate(0, 0.5), wait(1), turn({ aim: 0 }), accelerate(120)] }),
    ]);
    const trace = tracePattern(star, { ticks: 70, player: { x: 135, y: 300 } });
    expect(speedOf(trace[50][0])).toBe(0);
    expect([directionOf(trace[69][0]), speedOf(trace[69][0])]).toEqual([180, 120]);
  });

  test("a bullet can burst where it is", () => {
    const burst = after(32, doing(wait(0.5), ring(6), vanish()));
    expect(burst.map(({ y }) => Math.round(y))).toEqual(Array(6).fill(110));
  });
});

describe("a bullet's shape tells what it will do", () => {
  test.each([
    ["small", {}],
    ["large", { look: "large" }],
    ["dart", { speed: 150 }],
    ["small", { speed: 150, look: "small" }],
    ["small", { speed: 100, does: [accelerate(50, 1)] }],
    ["comet", { speed: 40, does: [accelerate(50, 1)] }],
    ["comet", { does: [accelerate(0, 1), wait(1), accelerate(50)] }],
    ["crescent", { look: "large", does: [curve(20, 1)] }],
    ["star", { does: [accelerate(0, 1), wait(1), turn({ aim: 0 }), accelerate(90)] }],
    ["star", { does: [accelerate(-60, 2)] }],
    ["drop", { does: [drift({ y: 90 }, 2)] }],
    ["pod", { does: [curve(20, 1), wait(1), repeat(3, [fire()]), vanish()] }],
    ["orb", { does: [repeat(3, [wait(1), fire()]), vanish()] }],
    ["orb", { does: [fire(), wait(1), vanish()] }],
  ])("%s: case %#", (shape, shot) => {
    expect(fired([fire(shot)])[0].shape).toBe(shape);
  });

  test("at the skill it is fired with", () => {
    const shot = fire({ speed: 80, does: [accelerate([60, 120], 1)] });
    expect([0, 1].map((rank) => fired([shot], { rank })[0].shape)).toEqual(["small", "comet"]);
  });
});

test("a pattern is plain JSON", () => {
  const written = pattern([
    repeat(Infinity, [fan([3, 5], 10, { x: 4, does: [drift({ y: 9 }, 1)] }), wait(1)]),
  ]);
  expect(JSON.parse(JSON.stringify(written))).toStrictEqual(written);
});

test.each([
  [() => fire({ sped: 90 }), /expected one of .*speed.* but got "sped"/],
  [() => fire({ aim: 0, absolute: 90 }), /either aim or absolute/],
  [() => fire({ look: "star" }), /look: expected one of small, dart, large/],
  [() => pattern([fire({ aim: "2 *" })]), /expected a number in "2 \*", but found nothing/],
  [() => pattern([set("rank", 1)]), /\$rank is built in/],
  [() => pattern([[fire()]]), /Expected a step/],
  [() => pattern(fire()), /list of steps/],
])("mistake %# is reported where the pattern is written", (write, message) => {
  expect(write).toThrow(message);
});
