import { count, fly, guns, moves, on, patterns, place, when } from "softkey-squadron/testing";
import { expect, test } from "vitest";
import { deviation, doing, mean, withMind } from "../helpers.ts";

const { accelerate, curve, drift, fire, pattern, repeat, ring, vanish, wait } = patterns;
const ONCE = { once: true };
const firing = (steps, options = ONCE) => doing(guns.pattern(pattern(steps), options));
const after = (seconds, kind, options = {}) => fly(place(kind), { seconds, ghost: true, ...options });

test("a pattern is fired on Gaussian delays, counted from its end", () => {
  const { delays } = after(
    400,
    firing([fire(), wait(0.5), fire()], { meanDelay: 1, deviation: 0.2 }),
  ).enemy();
  expect(mean(delays)).toBeCloseTo(1, 1);
  expect(deviation(delays)).toBeCloseTo(0.2, 1);
});

test("or once, each time that its state begins", () => {
  const flip = (to) => [on(when.after({ seconds: 1 }), to)];
  const shoot = { does: [guns.pattern(pattern([fire()]), ONCE)], exits: flip("rest") };
  const { shots } = after(5, withMind({ states: { rest: { exits: flip("shoot") }, shoot } }));
  expect(shots.map(({ seconds }) => Math.round(seconds * 10) / 10)).toEqual([1, 3]);
});

test("$rank is the enemy's skill", () => {
  const rings = [0, 1].map(
    (threat) => after(0.1, firing([ring([4, 9])]), { threat }).shots[0].bullets.length,
  );
  expect(rings).toEqual([4, 9]);
});

test("its own parameters can be tuned, and a name that nothing sets is refused", () => {
  const kind = firing([ring("$petals", { x: 20 })], {
    ...ONCE,
    parameters: { petals: count(5, "How many") },
  });
  expect(fly(place(kind, { tune: { "pattern.petals": 7 } }), { seconds: 0.1 }).shots[0].bullets).toHaveLength(
    7,
  );
  expect(() => firing([ring("$petals")])).toThrow(/reads but never sets.*but got "petals"/);
});

test("it is fired from wherever its enemy has moved to", () => {
  const kind = doing(moves.fall({ speed: 60 }), guns.pattern(pattern([wait(1), fire({ speed: 0 })]), ONCE));
  expect(after(1.5, kind).world.bullets[0].y).toBeCloseTo(140);
});

test("the script stops when its gun dies, and the bullets fly on", () => {
  const gun = firing([
    repeat(Infinity, [fire({ absolute: 90, speed: 20, does: [curve(90, 9)] }), wait(0.1)]),
  ]);
  const { shots, world, enemies } = fly(place(gun, { hp: 1 }), { fire: true, seconds: 3 });
  expect(shots.at(-1).seconds).toBeLessThan(enemies[0].lifetime + 0.1);
  expect(world.bullets.map(({ shape, vx }) => [shape, vx < 0])).toEqual(shots.map(() => ["crescent", true]));
});

test("what a bullet fires can hit, and is put down to the enemy", () => {
  const flight = after(
    5,
    firing([fire({ absolute: 200, does: [wait(1), fire({ speed: 120 }), vanish()] })]),
    { ghost: false },
  );
  expect(flight.hits.map(({ by }) => by)).toEqual(["subject"]);
  expect(flight.events.filter(({ type }) => type === "split")).toMatchObject([{ bullets: 1 }]);
});

test("a bomb cancels a scripted bullet, with all that it would have fired", () => {
  const pilot = ({ tick }) => ({ dx: 0, dy: 0, fire: false, bomb: tick === 30 });
  expect(after(2.5, firing([fire({ does: [wait(2), ring(8)] })]), { pilot }).world.bullets).toEqual([]);
});

test("a bullet that is thrown off the top can fall back, but cannot fire from there", () => {
  const thrown = (does) => firing([fire({ absolute: 0, speed: 100, does: [drift({ y: 200 }, 4), ...does] })]);
  expect(after(4, thrown([])).world.bullets).toHaveLength(1);
  expect(after(4, thrown([wait(2), fire()])).world.bullets).toHaveLength(1);
});

test("a very fast bullet cannot pass through the player", () => {
  expect(after(1, firing([fire({ does: [accelerate(6000)] })]), { ghost: false }).hits).toHaveLength(1);
});
