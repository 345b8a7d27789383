import { fly, guns, moves, place } from "softkey-squadron/testing";
import { expect, test } from "vitest";
import { darting, doing } from "../helpers.ts";

const beaming = (options, ...others) => doing(...others, guns.beam({ once: true, windUp: 1, ...options }));
const beamsAt = (seconds, kind, options = {}) =>
  fly(place(kind), { seconds, ghost: true, ...options }).world.beams;
const degreesOf = ({ x, y, toX, toY }) => Math.round((Math.atan2(toY - y, toX - x) * 180) / Math.PI);
const hitTimes = (kind, player) =>
  fly(place(kind), { player, seconds: 3 }).hits.map(({ seconds }) => seconds);

test("a harmless warning line comes first, then the beam, then nothing", () => {
  expect([0.9, 1.1, 2.1].map((seconds) => beamsAt(seconds, beaming({})).map(({ firing }) => firing))).toEqual(
    [[false], [true], []],
  );
  const { events, hits } = fly(place(beaming({})), { seconds: 3 });
  expect(events.flatMap(({ type }) => (type.startsWith("beam") ? type : []))).toEqual([
    "beamWarning",
    "beam",
  ]);
  expect(hits).toMatchObject([{ seconds: 1, by: "subject" }]);
});

test("it points down, at an angle, or fans out", () => {
  const directions = (options) => beamsAt(0.5, beaming(options)).map(degreesOf);
  expect([{}, { angle: 20 }, { beams: 3, spread: 40 }].map(directions)).toEqual([[90], [110], [50, 90, 130]]);
});

test("an aimed one is fixed as its warning begins, so moving off the line escapes it", () => {
  const kind = beaming({ aim: "player" });
  expect(hitTimes(kind, { x: 200, y: 300 })).toHaveLength(1);
  expect(hitTimes(kind, darting({ x: 200, y: 300 }, 0.8, { x: 180, y: 300 }))).toEqual([]);
});

test("it hurts as far as it is wide, and not behind its muzzle", () => {
  const hits = (x, y) => hitTimes(beaming({ beamWidth: 20 }), { x, y }).length;
  expect([hits(131, 300), hits(133, 300)]).toEqual([1, 0]);
  expect(hitTimes(beaming({ y: 100 }), { x: 120, y: 160 })).toEqual([]);
});

test("neither a dash nor a fast sweep passes through", () => {
  const dash = darting({ x: 60, y: 300 }, 1.2, { x: 200, y: 300 });
  expect(hitTimes(beaming({ beamWidth: 4, x: 4.1 }), dash)).toHaveLength(1);
  const sweep = beaming({ beamWidth: 4, angle: -60, sweep: 120, duration: 0.2 });
  expect(hitTimes(sweep, { x: 120, y: 380 })).toHaveLength(1);
  expect(degreesOf(beamsAt(1 + 11 / 60, sweep)[0])).toBe(150);
});

test("it moves with its enemy, and ends the moment that it dies", () => {
  expect(beamsAt(0.5, beaming({}, moves.fall({ speed: 60 })))[0].y).toBeCloseTo(110);
  const flight = fly(place(beaming({}), { hp: 1 }), { fire: true, seconds: 3 });
  expect([flight.enemy().fate, flight.hits, flight.world.beams]).toEqual(["killed", [], []]);
});

test("one that is interrupted warns again in full", () => {
  const player = (seconds) => ({ x: 160, y: seconds > 0.5 && seconds < 1.5 ? 80 : 150 });
  const { events } = fly(place(beaming({})), { player, seconds: 4 });
  const [, again, fired] = events.filter(({ type }) => type.startsWith("beam"));
  expect([again.type, fired.seconds - again.seconds]).toEqual(["beamWarning", expect.closeTo(1, 1)]);
});

test("a warning tells how much of it has passed, and which way the beam will sweep", () => {
  const [{ warned, sweep }] = beamsAt(0.5, beaming({ sweep: 90 }));
  expect([warned, Math.abs(sweep)]).toEqual([expect.closeTo(0.5, 1), expect.closeTo(Math.PI / 2)]);
});
