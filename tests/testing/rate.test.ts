import { fly, rate } from "softkey-squadron/testing";
import { expect, test } from "vitest";
import { sceneOf, worldOf } from "../../src/lab/sandbox/scene.ts";
import { rateScene } from "../../src/testing/rate.ts";
import { verdictOf } from "../../src/testing/rating.ts";
import { STILL } from "../sim/play.ts";

const line = (enemy, count, tune) => ({ name: enemy, squadrons: [{ at: 0, enemy, count, tune }] });
const replay = (wave, inputs) =>
  fly(wave, { mortal: true, seconds: inputs.length / 60, pilot: ({ tick }) => inputs[tick] });

test("a lone gnat is gentle in the lab and in the kit alike, and progress only goes forward", () => {
  const shares = [];
  const scene = sceneOf(line("gnat", 1));
  const rating = rateScene(
    (flight) => worldOf({ ...scene, seed: scene.seed + flight }),
    (share) => shares.push(share),
  );
  expect([rating.verdict, rating.oracle.unhurt]).toEqual(["Gentle", true]);
  expect(rate(scene.wave)).toEqual(rating);
  expect(shares).toEqual(shares.toSorted((a, b) => a - b));
  expect(shares.at(-1)).toBeLessThanOrEqual(1);
});

test("a row of quick snipers hurts the novice most, and the oracle's flight can be flown again", () => {
  const wave = line("sniper", 5, { meanDelay: 0.8, bulletSpeed: 220 });
  const { verdict, pilots, oracle } = rate(wave);
  const [novice, , expert] = pilots;
  expect(verdict).not.toBe("Gentle");
  expect(novice.hits).toBeGreaterThan(expert.hits);

  const { world, hits } = replay(wave, oracle.inputs);
  expect([oracle.unhurt, world.status, hits]).toEqual([true, "won", []]);
});

test("an oracle that is hit is reported, and its flight stops there", () => {
  const wave = line("sniper", 1);
  const scene = sceneOf(wave);
  const worldFor = (flight) => worldOf({ ...scene, seed: scene.seed + flight });
  // The real one searches for a long time before it gives up.
  const { unhurt, inputs } = rateScene(worldFor, undefined, () => () => STILL).oracle;
  expect(unhurt).toBe(false);
  expect(replay(wave, inputs).world.events).toContainEqual(expect.objectContaining({ type: "hurt" }));
});

test.each([
  [5, "Gentle"],
  [6, "Fair"],
  [29, "Fair"],
  [30, "Hard"],
  [90, "Brutal"],
])("%i hits in 30 flights are %s", (hits, verdict) => {
  expect(verdictOf([hits, ...Array(29).fill(0)])).toBe(verdict);
});
