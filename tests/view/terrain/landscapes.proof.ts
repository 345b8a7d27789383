import { describe, expect, test } from "vitest";
import { HEIGHT, WIDTH } from "../../../src/sim/field.ts";
import { between, createRng } from "../../../src/sim/math/random.ts";
import { LANDSCAPES } from "../../../src/sim/names.ts";
import { REACH, siteY } from "../../../src/view/terrain/brush.ts";
import { PALETTE } from "../../../src/view/terrain/palette.ts";
import { LAP } from "../../../src/view/terrain/patterns.ts";
import { groundOf, paintRow, truePicture } from "./screen.ts";

const channels = (pixel) => [pixel & 255, (pixel >> 8) & 255, (pixel >> 16) & 255];
const brightness = (pixel) =>
  channels(pixel).reduce((sum, value, index) => sum + value * [0.3, 0.59, 0.11][index], 0);
const isPinkOrViolet = (pixel) => {
  const [red, green, blue] = channels(pixel);
  return red > green && blue > green;
};

test("no ground is pink or violet, as bullets are", () => {
  expect([0xb048ff, 0xff40a0].every(isPinkOrViolet)).toBe(true);
  expect(PALETTE.filter(isPinkOrViolet)).toEqual([]);
});

test("the arctic's channel is open water from scroll 1,200 on, lap after lap", () => {
  const sites = [30, 210].map((x) => ({ ground: "land", x, distance: 2000, radius: 16 }));
  const blocked = [];
  for (let y = 1200; y < 2 * LAP; y += 3) {
    const channel = groundOf({ landscape: "arctic", sites }, y).slice(56, 185);
    if (channel.some((ground) => ground !== "water")) blocked.push(y);
  }
  expect(blocked).toEqual([]);
});

test("nothing stands in the lane of the open sea, wherever in the lap it is laid", () => {
  const landmarks = [{ name: "open-sea", distance: 0, length: 2 * LAP }];
  const blocked = [];
  for (let y = LAP; y < 2 * LAP; y += 3) {
    const lane = groundOf({ landscape: "islands", sites: [], landmarks }, y).slice(56, 185);
    if (lane.some((ground) => ground !== "water")) blocked.push(y);
  }
  expect(blocked).toEqual([]);
});

describe.each(LANDSCAPES)("%s", (landscape) => {
  test("is mid-to-dark on every screen, and still has a picture hours in", () => {
    for (const scroll of [...Array(LAP / HEIGHT).keys(), 1001].map((index) => index * HEIGHT)) {
      const pixels = truePicture({ landscape, sites: [] }, scroll);
      const lights = Array.from(
        pixels.filter((_, index) => index % 7 === 0),
        brightness,
      ).sort((a, b) => a - b);
      expect(lights[lights.length >> 1]).toBeLessThan(115);
      expect(lights[Math.floor(lights.length * 0.99)]).toBeLessThan(190);
      expect(new Set(pixels).size).toBeGreaterThan(12);
    }
  });

  test.each(["land", "water"])(
    "gives a %s site its ground wherever it is put, landmarks included",
    (ground) => {
      const rng = createRng(1);
      const wrong = [];
      for (let distance = 0; distance < LAP; distance += 37) {
        const site = { ground, x: between(rng, 20, WIDTH - 20), distance, radius: between(rng, 15, 34) };
        for (let up = -12; up <= 12; up += 6) {
          const row = groundOf({ landscape, sites: [site] }, siteY(site) + up);
          const half = Math.sqrt((site.radius - 2) ** 2 - up * up);
          if (row.some((found, x) => Math.abs(x - site.x) < half && found !== ground)) wrong.push(site);
        }
      }
      expect(wrong).toEqual([]);
    },
  );

  test("lets a site change no row beyond its reach", () => {
    const rng = createRng(2);
    for (let distance = 0; distance < LAP; distance += 53) {
      const ground = distance % 2 ? "land" : "water";
      const site = { ground, x: between(rng, 20, WIDTH - 20), distance, radius: 16 + (distance % 19) };
      for (const side of [-1, 1]) {
        const y = siteY(site) + side * (site.radius + REACH + 1);
        expect(paintRow({ landscape, sites: [site] }, y)).toEqual(paintRow({ landscape, sites: [] }, y));
      }
    }
  });
});
