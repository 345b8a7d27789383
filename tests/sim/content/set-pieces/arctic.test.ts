import { describe, expect, test } from "vitest";
import { ticks, WIDTH } from "../../../../src/sim/field.ts";
import { ofType, play, STILL } from "../../play.ts";
import { destroy, every, firingUnder, startWave, wait, waitFor } from "./setting.ts";

describe("the convoy", () => {
  test("barges behind one that sinks are cut adrift, and the icebreaker sails on", () => {
    const world = startWave("icebreaker-convoy", ["icebreaker"]);
    const ship = waitFor(world, "icebreaker");
    const [first, ...rest] = every(world, "barge").sort((one, other) => one.y - other.y);
    destroy(world, first);
    wait(world, 1.5);
    expect(rest.map(({ ride }) => ride.speed)).toEqual([0, 0, 0]);
    expect(ship.ride.speed).toBeGreaterThan(0);
  });

  test("counts as sunk only with its last ship", () => {
    const world = startWave("icebreaker-convoy", ["icebreaker"]);
    const ship = waitFor(world, "icebreaker");
    destroy(world, ...every(world, "barge"));
    expect(world.tally.feats.convoy).toBeUndefined();
    destroy(world, ship);
    expect(world.tally.feats.convoy).toBe(1);
  });
});

test("a submarine cannot be shot under the ice, warns, and can be once it is up", () => {
  const world = startWave("thin-ice", ["submarine"]);
  const boat = waitFor(world, "submarine", 0);
  const events = play(world, firingUnder(boat), () => boat.state === "fight");
  expect(ofType(events, "deflect").length).toBeGreaterThan(0);
  expect(ofType(events, "tell")).toContainEqual(expect.objectContaining({ id: boat.id, tell: "alert" }));
  expect(boat.hp).toBeGreaterThan(0.8 * boat.maxHp);
  play(world, firingUnder(boat), ticks(3));
  expect(boat.hp).toBe(0);
});

test("an iceberg keeps still until it has cracked, and then slides into the fjord", () => {
  const world = startWave("calving-glacier", ["berg"]);
  const berg = waitFor(world, "berg", 0);
  const fromMiddle = () => Math.abs(berg.x - WIDTH / 2);
  const atFirst = fromMiddle();
  play(world, STILL, () => berg.state === "calve");
  expect(fromMiddle()).toBeCloseTo(atFirst, -1);
  wait(world, 2);
  expect(fromMiddle()).toBeLessThan(atFirst - 30);
});
