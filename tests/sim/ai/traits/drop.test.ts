import fc from "fast-check";
import { fly, place } from "softkey-squadron/testing";
import { expect, test } from "vitest";
import { KEY_STEP } from "../../../../src/sim/field.ts";
import { changes, weaving } from "../helpers.ts";

const minelayer = (x, tune = {}) =>
  place("minelayer", { x, y: 60, tune: { load: 12, interval: 0.35, speed: 300, ...tune } });
const freighter = (where = {}, tune = {}) =>
  place("freighter", { ...where, tune: { load: 1, interval: 1, speed: 90, ...tune } });
const minesOf = ({ enemies }) => enemies.filter(({ kind }) => kind === "mine");
const pickups = ({ events }) => events.filter(({ type }) => type === "pickup");

test("a minelayer mines the player's lane first, shows each drop, and leaves when it is empty", () => {
  const flight = fly(minelayer(200, { load: 3, interval: 1 }), {
    player: { x: 60, y: 380 },
    ghost: true,
    seconds: 6,
  });
  const drops = minesOf(flight).map(({ path }) => path[0]);
  expect(drops.map(({ x }) => Math.round(x))).toEqual([60, 30, 90]);
  expect(Math.min(...changes(drops.map(({ seconds }) => seconds)))).toBeGreaterThanOrEqual(1);
  expect(flight.enemy()).toMatchObject({ tells: ["drop", "drop", "drop"], states: ["lay", "leave"] });
});

test("mines always leave a gap two lanes wide, however many layers there are and however the player moves", () => {
  const layers = fc.array(fc.integer({ min: 20, max: 220 }), { minLength: 1, maxLength: 3 });
  const leavesGap = (starts, pace) => {
    const flight = fly(
      starts.map((x) => minelayer(x)),
      { player: (seconds) => weaving(seconds * pace), ghost: true, seconds: 12 },
    );
    const mines = minesOf(flight).map(({ path }) => ({
      x: path[0].x,
      from: path[0].seconds,
      to: path.at(-1).seconds,
    }));
    expect(mines.length).toBeGreaterThanOrEqual(4);
    for (const { from: now } of mines) {
      const lanes = mines.filter(({ from, to }) => from <= now && now <= to).map(({ x }) => Math.round(x));
      expect(Math.max(...changes([0, ...lanes.sort((a, b) => a - b), 240]))).toBeGreaterThanOrEqual(90);
    }
  };
  fc.assert(fc.property(layers, fc.integer({ min: 0, max: 3 }), leavesGap), { seed: 1, numRuns: 25 });
});

test("each supply can be reached in time, at a key's speed, after a slow reaction and without backing away", () => {
  const spot = fc.record({ x: fc.integer({ min: 8, max: 232 }), y: fc.integer({ min: 60, max: 386 }) });
  let dropped = 0;
  const reachable = (seed, player, depth) => {
    let seen = 0;
    const pilot = ({ pickups: [supply], player: { x } }) => {
      const wanted = supply && ++seen > 24 ? supply.x - x : 0;
      return { dx: Math.max(-KEY_STEP, Math.min(KEY_STEP, wanted)), dy: 0, fire: false, bomb: false };
    };
    // The distant balloon keeps the scene going while the supply falls.
    const scene = [freighter({ y: depth }, { depth }), place("balloon", { y: -100, tune: { speed: 10 } })];
    const caught = pickups(fly(scene, { seed, player, pilot, ghost: true, seconds: 11 })).length;
    expect(caught).toBe(seen ? 1 : 0);
    dropped += caught;
  };
  fc.assert(fc.property(fc.nat(), spot, fc.integer({ min: 30, max: 200 }), reachable), {
    seed: 1,
    numRuns: 150,
  });
  expect(dropped).toBeGreaterThan(75);
});

test("a supply is dropped away from the player, so that it must be flown to", () => {
  const { world } = fly(freighter(), { player: { x: 30, y: 380 }, seconds: 4 });
  expect(world.pickups[0].x).toBeGreaterThan(100);
});

test("a freighter that is shot down spills its load, and one that leaves does not", () => {
  const loaded = freighter({ hp: 1, y: 250 }, { load: 3, interval: 20, depth: 200 });
  const spilt = fly(loaded, { fire: true }).world.pickups;
  expect(spilt.filter(({ supply }) => supply !== "star")).toHaveLength(3);
  expect(fly(loaded).world.pickups).toEqual([]);
});

test("nothing is dropped at point-blank range", () => {
  const options = { player: { x: 120, y: 100 }, ghost: true, seconds: 3 };
  expect(minesOf(fly(minelayer(120), options))).toEqual([]);
});
