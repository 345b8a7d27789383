import fc from "fast-check";
import { fly, wave } from "softkey-squadron/testing";
import { describe, expect, test } from "vitest";
import { checkWave } from "../../../src/sim/waves/schema.ts";
import { FORMATIONS } from "../../../src/sim/waves/wave.ts";
import { changes } from "../ai/helpers.ts";

const squadronOf = (fields) => ({ at: 0, enemy: "gnat", ...fields });
const flown = (fields, options) => fly(wave("test", [squadronOf(fields)]), { ghost: true, ...options });

describe("an entry from the side", () => {
  test("starts off the nearer side at its height, and crosses the screen", () => {
    const { enemies } = flown({ count: 2, formation: "pincer", lane: 2, fromSide: 120 });
    const [left, right] = enemies.map(({ path }) => [path[0], path.at(-1)]);
    expect([left[0].x < 0, left[1].x > 240, right[0].x > 240, right[1].x < 0]).toEqual(Array(4).fill(true));
    for (const { y } of [...left, ...right]) expect(y).toBeCloseTo(120, 1);
  });

  test.each([1, 7])("curves downwards from lane %d", (lane) => {
    expect(flown({ lane, fromSide: 60, path: "arc" }).enemy().path.at(-1).y).toBeGreaterThan(150);
  });

  test("is announced only when it is low", () => {
    const arrivals = (fromSide) => flown({ fromSide }, { seconds: 1 }).world.progress.arrivals;
    expect([arrivals(180), arrivals(181)]).toMatchObject([[], [{ announced: true }]]);
  });
});

describe("a squadron that holds", () => {
  /** The seconds at which each plane left a row at this height for good. */
  const divesFrom = ({ enemies }, height) =>
    enemies
      .map(({ path }) => path.findLast(({ y }) => Math.abs(y - height) < 0.5).seconds)
      .sort((a, b) => a - b);

  test("assembles in slots of its own, holds, and dives in turns, however it came", () => {
    const squadrons = fc.record(
      {
        count: fc.integer({ min: 2, max: 8 }),
        formation: fc.constantFrom(...FORMATIONS),
        lane: fc.integer({ min: 1, max: 7 }),
        slots: fc.integer({ min: 40, max: 200 }),
        hold: fc.integer({ min: 1, max: 20 }),
        dives: fc.constantFrom(0.5, 1, 3),
        fromSide: fc.integer({ min: 30, max: 300 }),
        chasers: fc.nat(2),
      },
      { requiredKeys: ["count", "slots", "hold", "dives"] },
    );
    const takesTurns = (squadron) => {
      const flight = flown(squadron, { seconds: 70 });
      const dives = divesFrom(flight, squadron.slots);
      for (const gap of changes(dives)) expect(gap).toBeCloseTo(squadron.dives, 1);
      const assembled = dives[0] - squadron.hold + 0.3;
      const row = flight.enemies.map(({ path }) => path.find(({ seconds }) => seconds >= assembled));
      for (const { y } of row) expect(y).toBeCloseTo(squadron.slots, 0);
      for (const gap of changes(row.map(({ x }) => x).sort((a, b) => a - b))) expect(gap).toBeGreaterThan(24);
      expect(flight.world.status).toBe("won");
    };
    fc.assert(fc.property(squadrons, takesTurns), { seed: 1, numRuns: 15 });
  });

  test("flies its spline first, takes the slots that it is given, and leaves them together", () => {
    const slots = [
      [60, 80],
      [180, 80],
    ];
    const flight = flown({
      count: 2,
      via: [
        [0, 250],
        [30, 200],
      ],
      slots,
      hold: 1,
    });
    expect(changes(divesFrom(flight, 80))).toEqual([0]);
    flight.enemies.forEach(({ path }, rank) => {
      const seated = path.findLastIndex(({ y }) => Math.abs(y - 80) < 0.5);
      expect(Math.max(...path.slice(0, seated).map(({ y }) => y))).toBeGreaterThan(220);
      expect(Math.abs(path[seated].x - slots[rank][0])).toBeLessThan(11);
    });
  });
});

test.each([
  [{ fromSide: 100, behind: true }, "fromSide: a squadron cannot come both"],
  [{ fromSide: 100, enemy: "tank" }, "fromSide: only aircraft"],
  [{ fromSide: 390 }, "fromSide: expected a number from 30 to 300"],
  [{ dives: 1 }, "hold: this field is required"],
  [{ hold: 1, enemy: "hunter" }, "hold: hunter steers for itself"],
  [{ hold: 1, count: 3, slots: [[60, 80]] }, "slots: expected a slot for each of the 3"],
  [{ hold: 1, slots: [[300, 80]] }, "slots: expected a height"],
])("%j is refused", (fields, message) => {
  expect(() => checkWave({ name: "test", squadrons: [squadronOf(fields)] })).toThrow(message);
});
