import { at, fly, vee, wave } from "softkey-squadron/testing";
import { expect, test } from "vitest";

const ambush = wave("ambush", [at(0, vee({ enemy: "scout", count: 5, lane: 2, chasers: 1 }))]);

test("only the flagged plane follows the player", () => {
  const flight = fly(ambush, { player: { x: 200, y: 360 }, seconds: 2 });
  expect(flight.flagged.drift).toBeGreaterThan(40);
  expect(flight.unflagged.drift).toBe(0);
});
