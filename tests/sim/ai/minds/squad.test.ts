import { fly, place } from "softkey-squadron/testing";
import { expect, test } from "vitest";
import { dummy } from "../helpers.ts";

const leader = (where = {}, tune = {}) =>
  place("leader", { ...where, tune: { escorts: 4, whim: 0, rethink: 20, ...tune } });
/** Moves about the middle, so that no lane is its favourite. */
const restless = (seconds) => ({ x: 120 + (seconds < 1 ? 70 * Math.sin(seconds * 2 * Math.PI) : 0), y: 340 });
const wingmatesOf = ({ enemies }) => enemies.filter(({ kind }) => kind === "wingmate");

function settled(placed, player) {
  const flight = fly(placed, { player, ghost: true, seconds: 6 });
  const order = flight.enemy("leader").at(6).state;
  const squad = wingmatesOf(flight).map((track) => track.at(6));
  for (const { state } of squad) expect(state).toBe(order);
  return { flight, order, squad };
}

test("a player in the open is caught in a pincer, with wingmates on both flanks", () => {
  const { order, squad } = settled(leader(), restless);
  expect(order).toBe("pincer");
  expect(squad.filter(({ x }) => x < 120 - 50)).toHaveLength(2);
  expect(squad.filter(({ x }) => x > 120 + 50)).toHaveLength(2);
});

test.each([60, 180])("a player who favours the lane at x %d has it swept", (x) => {
  const { flight, order, squad } = settled(leader(), { x, y: 340 });
  expect(order).toBe("sweep");
  for (const each of [flight.enemy("leader").at(6), ...squad]) expect(Math.abs(each.x - x)).toBeLessThan(20);
  expect(wingmatesOf(flight).flatMap(({ volleys }) => volleys)).not.toEqual([]);
});

test("a wounded ally is screened from the player", () => {
  const { order, squad } = settled([leader(), place(dummy("ally"), { x: 60, y: 120, hp: 20 })], restless);
  expect(order).toBe("screen");
  for (const { x, y } of squad) {
    expect(Math.abs(x - 60)).toBeLessThan(45);
    expect(y).toBeGreaterThan(120 + 30);
  }
});

test.each([40, 200])("a leader that is hurt and short of wingmates retreats from a player at x %d", (x) => {
  const flight = fly(leader({ hp: 1 }, { escorts: 1 }), { player: { x, y: 340 }, ghost: true, seconds: 4 });
  expect(flight.enemy("leader").at(4).state).toBe("retreat");
  expect(flight.enemy("leader").at(4).distance).toBeGreaterThan(280);
});

test("killing the leader scatters the squad, which fires no more", () => {
  const flight = fly(leader({ hp: 1 }), { fire: (seconds) => seconds < 0.1, ghost: true, seconds: 8 });
  expect(flight.enemy("leader").fate).toBe("killed");
  const scattered = { states: ["arrive", "scatter"], tells: ["flee"], fate: "escaped", volleys: [] };
  expect(wingmatesOf(flight)).toMatchObject(Array(4).fill(scattered));
});

test("until the first order, wingmates fly in a vee on both sides of their leader", () => {
  const flight = fly(leader(), { seconds: 0.9 });
  const offsets = wingmatesOf(flight).map((track) => track.at(0.9).x - flight.enemy("leader").at(0.9).x);
  expect(offsets).toEqual([-26, 26, -46, 46].map((offset) => expect.closeTo(offset, -0.7)));
});
