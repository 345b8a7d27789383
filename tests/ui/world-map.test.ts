import { expect, test } from "vitest";
import { STAGES } from "../../src/sim/internal.ts";
import { MAP, placesOf } from "../../src/ui/career/world-map.ts";

test.each([["islands"], ["city"], ["fortress"], ["a new landscape"], ["city", "city", "arctic"]])(
  "more stages, over %s, each get a clear place on the map and move no other",
  (...landscapes) => {
    const places = placesOf([...STAGES, ...landscapes.map((landscape) => ({ landscape }))]);
    expect(places).toHaveLength(STAGES.length + landscapes.length);
    expect(places.slice(0, STAGES.length)).toEqual(placesOf(STAGES));
    for (const [index, { x, y }] of places.entries()) {
      expect(Math.min(x, y, MAP.width - x, MAP.height - y)).toBeGreaterThanOrEqual(16);
      for (const other of places.slice(0, index)) {
        expect(Math.max(Math.abs(other.x - x), Math.abs(other.y - y))).toBeGreaterThanOrEqual(32);
      }
    }
  },
);
