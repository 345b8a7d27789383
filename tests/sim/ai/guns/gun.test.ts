import { fly, guns, on, place, when } from "softkey-squadron/testing";
import { describe, expect, test } from "vitest";
import { changes, deviation, doing, KS_LIMIT, kolmogorovSmirnov, mean, seeds, withMind } from "../helpers.ts";

const TICK = 1 / 60;
const firing = (values, options) =>
  fly(place(doing(guns.single({ bulletSpeed: 260, ...values }))), { ghost: true, ...options });

describe("Gaussian auto-fire", () => {
  test.each([
    [0.6, 0.12],
    [1.5, 0.35],
  ])("with a mean of %d s and a deviation of %d s fires on that bell curve", (meanDelay, spread) => {
    const { delays } = firing(
      { meanDelay, deviation: spread, minDelay: 0.1 },
      { seconds: 2000 * meanDelay },
    ).enemy();
    expect(Math.abs(mean(delays) - meanDelay)).toBeLessThan((3 * spread) / Math.sqrt(delays.length));
    expect(deviation(delays) / spread).toBeCloseTo(1, 1);
    expect(kolmogorovSmirnov(delays, meanDelay, spread, TICK)).toBeLessThan(KS_LIMIT);
  });

  test("the same test rejects a flat spread with the right mean and deviation", () => {
    const flat = seeds(2000).map((index) => 0.6 + 0.12 * Math.sqrt(12) * (index / 2000 - 0.5));
    expect(kolmogorovSmirnov(flat, 0.6, 0.12, TICK)).toBeGreaterThan(KS_LIMIT);
  });

  test("cuts only the tail at its minimum, and does not bunch half its shots there", () => {
    const { delays } = firing({ meanDelay: 0.6, deviation: 0.3, minDelay: 0.3 }, { seconds: 600 }).enemy();
    expect(Math.min(...delays)).toBeCloseTo(0.3);
    // The minimum is one deviation under the mean, and 16% of a bell curve lies beyond that.
    expect(mean(delays.map((delay) => delay < 0.3 + TICK / 2))).toBeCloseTo(0.16, 1);
  });

  test("a formation does not open fire as one", () => {
    const gunner = doing(guns.single({ meanDelay: 2, deviation: 0 }));
    const { shots } = fly(
      seeds(6).map((lane) => place(gunner, { x: lane * 30 })),
      { seconds: 2 },
    );
    expect(new Set(shots.map(({ seconds }) => seconds)).size).toBeGreaterThan(3);
  });
});

describe("proximity", () => {
  const rate = (proximity, distance) => {
    const options = { player: { x: 120, y: 80 + distance }, seconds: 60 };
    return firing({ meanDelay: 1, deviation: 0, proximity }, options).shots.length / 60;
  };

  test("fires more often the nearer the player is, down to the point-blank ceasefire", () => {
    const rates = [280, 200, 140, 90, 56].map((distance) => rate(1, distance));
    expect(Math.min(...changes(rates))).toBeGreaterThan(0.2);
    expect([rates[0], rates.at(-1)]).toEqual([expect.closeTo(1, 1), expect.closeTo(3, 1)]);
    expect(rate(1, 55)).toBe(0);
  });

  test("makes no difference at 0", () => {
    expect(rate(0, 60)).toBe(rate(0, 280));
  });
});

test.each([0, 1])("with a proximity of %d a volley is announced for its whole wind-up", (proximity) => {
  const { events } = firing(
    { meanDelay: 3, deviation: 0, windUp: 0.5, proximity },
    { player: { x: 120, y: 150 }, seconds: 7 },
  );
  const signs = events.filter(({ type }) => type === "tell" || type === "volley").slice(0, 4);
  expect(signs).toMatchObject([
    { tell: "charge" },
    { type: "volley" },
    { tell: "charge" },
    { type: "volley" },
  ]);
  const [first, , second] = changes(signs.map(({ seconds }) => seconds));
  expect([first, second]).toEqual([expect.closeTo(0.5, 1), expect.closeTo(0.5, 1)]);
});

describe("in a state that is shorter than its delay", () => {
  const flickering = (behaviour, seconds) => {
    const soon = when.after({ seconds });
    const states = {
      attack: { does: [behaviour], exits: [on(soon, "rest")] },
      rest: { exits: [on(soon, "attack")] },
    };
    return fly(place(withMind({ states })), { seconds: 12, ghost: true });
  };

  test("a gun carries on counting each time, and so fires", () => {
    expect(flickering(guns.fan(), 0.5).shots.length).toBeGreaterThanOrEqual(3);
    expect(flickering(guns.fan({ deviation: 0 }), 0.2).shots.length).toBeGreaterThanOrEqual(3);
  });

  test("its wind-up is still shown in full", () => {
    const { shots, events } = flickering(guns.fan({ windUp: 0.4, meanDelay: 4 }), 0.5);
    expect(shots).not.toEqual([]);
    for (const { seconds } of shots) {
      const entered =
        events.findLast((event) => event.to === "attack" && event.seconds <= seconds)?.seconds ?? 0;
      expect(seconds - entered).toBeGreaterThan(0.4 - 2 * TICK);
    }
  });

  test("a carrier launches, and its stock is not refilled", () => {
    expect(flickering(guns.summon("drone", { stock: 2 }), 0.7).enemies).toHaveLength(1 + 2);
  });
});

test("two guns of one shape each have their own delays", () => {
  const twins = [1, 3].map((meanDelay) => guns.single({ meanDelay, deviation: 0 }));
  const { delays } = fly(place(doing(...twins)), { seconds: 10, ghost: true }).enemy();
  expect(new Set(delays)).toEqual(new Set([1, 3]));
});
