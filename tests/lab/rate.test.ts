import { expect, test, vi } from "vitest";
import { rate } from "../../src/lab/analysis/rate.ts";
import { verdictOf } from "../../src/lab/analysis/rating.ts";
import { IDLE_INPUT } from "../../src/lab/sandbox/idle-input.ts";
import { sceneOf } from "../../src/lab/sandbox/scene.ts";
import { oracle } from "../../src/pilots/oracle.ts";
import { sandboxWith } from "./helpers.ts";

vi.mock("../../src/pilots/oracle.ts", { spy: true });

const line = (enemy, count, tune) => ({ name: enemy, squadrons: [{ at: 0, enemy, count, tune }] });

test("a lone gnat is gentle, and progress only goes forward", () => {
  const shares = [];
  const rating = rate(sceneOf(line("gnat", 1)), (share) => shares.push(share));
  expect([verdictOf(rating), rating.oracle.unhurt]).toEqual(["Gentle", true]);
  expect(shares).toEqual(shares.toSorted((a, b) => a - b));
  expect(shares.at(-1)).toBeLessThanOrEqual(1);
});

test("a row of quick snipers hurts the novice most, and the oracle's flight can be watched", () => {
  const wave = line("sniper", 5, { meanDelay: 0.8, bulletSpeed: 220 });
  const rating = rate(sceneOf(wave), () => {});
  const [novice, , expert] = rating.pilots;
  expect(verdictOf(rating)).not.toBe("Gentle");
  expect(novice.hits).toBeGreaterThan(expert.hits);

  const sandbox = sandboxWith(wave);
  sandbox.load(sandbox.scene, [...rating.oracle.inputs]);
  sandbox.seek(rating.oracle.inputs.length);
  expect(rating.oracle.unhurt).toBe(true);
  expect([sandbox.buffer.world.status, sandbox.buffer.hits]).toEqual(["won", []]);
});

test("an oracle that is hit is reported, and its flight stops there", () => {
  // The real one searches for a long time before it gives up.
  vi.mocked(oracle).mockReturnValueOnce(() => IDLE_INPUT);
  const wave = line("sniper", 1);
  const { unhurt, inputs } = rate(sceneOf(wave), () => {}).oracle;
  const sandbox = sandboxWith(wave);
  sandbox.load(sandbox.scene, inputs);
  sandbox.seek(inputs.length);
  expect(unhurt).toBe(false);
  expect(sandbox.buffer.world.events).toContainEqual(expect.objectContaining({ type: "hurt" }));
});
