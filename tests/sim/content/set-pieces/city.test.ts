import { describe, expect, test } from "vitest";
import { ticks } from "../../../../src/sim/field.ts";
import { play, STILL } from "../../play.ts";
import { destroy, every, holding, startWave, strikers, wait, waitFor } from "./setting.ts";

describe("the highway", () => {
  const TRAFFIC = ["outrider", "bowser", "limousine"];

  test("a fuel truck takes the cars beside it along", () => {
    const world = startWave("highway-chase", TRAFFIC);
    const truck = waitFor(world, "bowser");
    const beside = every(world, "outrider").filter(({ x, y }) => Math.hypot(x - truck.x, y - truck.y) < 32);
    expect(beside.length).toBeGreaterThan(0);
    destroy(world, truck);
    wait(world, 0.5);
    expect(beside.filter(({ hp }) => hp > 0)).toEqual([]);
  });

  test("the staff car stays in view for five seconds, and stopping it is the feat", () => {
    const world = startWave("highway-chase", TRAFFIC);
    const car = waitFor(world, "limousine");
    wait(world, 5);
    expect(car.y).toBeLessThan(300);
    expect(world.tally.feats.general).toBeUndefined();
    destroy(world, car);
    expect(world.tally.feats.general).toBe(1);
  });
});

describe("the tower dive", () => {
  const strikesOn = (world, pilot) => strikers(play(world, pilot, ticks(20)));

  test.each(Array.from({ length: 29 }, (_, index) => 8 + 8 * index))(
    "a plane that keeps to x = %i meets a tower",
    (x) => {
      const world = startWave("tower-dive", ["skyscraper"]);
      expect(
        strikesOn(
          world,
          holding(() => ({ x, y: 330 })),
        ),
      ).toContain("skyscraper");
    },
  );

  test("the billboards mark a way through", () => {
    const world = startWave("tower-dive", ["skyscraper", "billboard"]);
    const next = () => ({
      x: every(world, "billboard").find(({ y }) => y < 365)?.x ?? world.player.x,
      y: 330,
    });
    expect(strikesOn(world, holding(next, false))).toEqual([]);
  });
});

test("a searchlight fires only on a plane in its beam, and loses one that darts out", () => {
  const world = startWave("flak-alley", ["spotter"]);
  const holder = () => every(world, "spotter").find(({ state }) => state === "hold");
  play(world, STILL, () => holder() || world.bullets.length > 0);
  expect(world.bullets).toEqual([]);
  const light = holder();
  play(world, STILL, () => world.bullets.length > 0);
  expect(light.state).toBe("hold");
  play(
    world,
    holding(() => ({ x: light.x, y: 330 }), false),
    ticks(0.7),
  );
  expect(light.tell).toBe("lost");
});
