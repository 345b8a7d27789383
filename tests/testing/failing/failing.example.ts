/** Each of these fails on purpose. ../vitest.test.ts runs them, and reads what they say. */
import fc from "fast-check";
import { fly, place } from "softkey-squadron/vitest";
import { expect, test } from "vitest";

const gnatAt = (x) => fly(place("gnat", { x }), { seconds: 0.1 });
const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
const forEveryX = (predicate) =>
  fc.assert(fc.property(fc.integer({ min: 8, max: 232 }), predicate), { seed: 1 });

test("property", () => forEveryX((x) => void expect(gnatAt(x).enemy().path[0].x).toBeLessThanOrEqual(150)));

test("predicate", () => forEveryX((x) => gnatAt(x).enemy().path[0].x <= 150));

test("two flights", () => {
  const left = gnatAt(10);
  expect(left.seconds).toBeGreaterThan(0);
  expect(gnatAt(20).seconds).toBeGreaterThan(left.seconds);
});

test.concurrent.each([30, 40])("concurrent %i", async (x) => {
  await pause(5);
  const flight = gnatAt(x);
  await pause(5);
  expect(flight.seconds).toBe(0);
});

test("matcher", () => expect(place("gnat")).toPassAudit({ trials: 0, effort: 0.05 }));
