import { fly, place } from "softkey-squadron/testing";
import { expect, test } from "vitest";
import { between, dummy, obstacle } from "../helpers.ts";

const medic = (where = {}) => place("medic", { x: 200, ...where, tune: { speed: 60, repair: 10, beam: 50 } });
const ally = (hp, x, y) => place(dummy("ally"), { hp, x, y });

test("a medic flies to a damaged ally, and only then repairs it, at its rate, up to full health", () => {
  const [healer, patient] = fly([medic(), ally(60, 50, 200)], { seconds: 9 }).enemies;
  const { seconds } = patient.path.find(({ hp }) => hp > 60);
  expect(between(healer.at(seconds - 1 / 60), patient.at(seconds))).toBeCloseTo(8 + 50, -0.3);
  expect(patient.at(5).hp - patient.at(4).hp).toBeCloseTo(10);
  expect(Math.max(...patient.path.map(({ hp }) => hp))).toBe(100);
  expect(healer.tells).toEqual(["repair"]);
});

test("it goes to the worst hurt first", () => {
  const [, light, grave] = fly([medic(), ally(80, 190, 120), ally(20, 50, 120)], { seconds: 5 }).enemies;
  expect(light.at(5).hp).toBe(80);
  expect(grave.at(5).hp).toBeGreaterThan(40);
});

test("it works from beside its patient, where the player can shoot it, even at the screen's side", () => {
  const [healer] = fly([medic({ x: 225 }), ally(10, 215, 150)], { seconds: 4 }).enemies;
  expect(215 - healer.at(4).x).toBeGreaterThan(25);
});

test("it repairs neither itself nor an obstacle", () => {
  const { enemies } = fly([medic({ hp: 5 }), place(obstacle(), { hp: 5 })], { seconds: 5 });
  expect(enemies.map((track) => track.at(5).hp)).toEqual([5, 5]);
});
