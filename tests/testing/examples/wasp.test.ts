import { fly, place } from "softkey-squadron/testing";
import { expect, test } from "vitest";
import { wasp } from "./wasp.ts";

// Shown in the docs:
test("a wasp stings once, from close by, and gets away", () => {
  const track = fly(place(wasp), { player: { x: 60, y: 340 } }).enemy();
  expect(track.states).toEqual(["close", "sting", "flee"]);
  expect(track.firstIn("sting").distance).toBeLessThanOrEqual(120);
  expect(track.volleys).toHaveLength(1);
  expect(track.fate).toBe("escaped");
});
