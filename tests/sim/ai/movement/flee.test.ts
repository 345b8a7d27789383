import { fly, moves, place } from "softkey-squadron/testing";
import { expect, test } from "vitest";
import { doing } from "../helpers.ts";

test.each([0, 45, 70, 90, 110, 135, 180, 225, 270, 315])(
  "from %i° round the player, it flees off the screen and never comes nearer",
  (degrees) => {
    const angle = (degrees * Math.PI) / 180;
    const start = { x: 120 + 60 * Math.cos(angle), y: 240 + 60 * Math.sin(angle) };
    const track = fly(place(doing(moves.flee()), start), { player: { x: 120, y: 240 }, seconds: 8 }).enemy();
    expect(track.closest).toBeCloseTo(60);
    expect(track.fate).toBe("escaped");
  },
);
