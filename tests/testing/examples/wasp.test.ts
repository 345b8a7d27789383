import { fly, place } from "softkey-squadron/testing";
import { expect, test } from "vitest";
import { register } from "../../../src/sim/enemies/registry.ts";
import { wasp } from "./wasp.ts";

// This is all that the game does with a kind that its content exports.
register(wasp);

// Shown in docs/ai.md:
test("a wasp stings once, from close by, and gets away", () => {
  const track = fly(place("wasp"), { player: { x: 60, y: 340 } }).enemy();
  expect(track.states).toEqual(["close", "sting", "flee"]);
  expect(track.firstIn("sting").distance).toBeLessThanOrEqual(120);
  expect(track.volleys).toHaveLength(1);
  expect(track.fate).toBe("escaped");
});
