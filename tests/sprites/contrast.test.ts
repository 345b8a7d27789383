/** Whether enemies can be picked out from the ground. Colours are compared in CIELAB, where 2 is barely seen. */
import { describe, expect, test } from "vitest";
import { bredHullName, PLATING_HP, turretName } from "../../sprites/bred.ts";
import { GUN_NAMES, MIND_NAMES } from "../../src/sim/arms-race/breeding/parts.ts";
import { KINDS, STAGES } from "../../src/sim/content/index.ts";
import { isBoss } from "../../src/sim/enemies/roles.ts";
import { AIR, PALETTE, TOP_TONE } from "../../src/view/terrain/palette.ts";
import { LAP } from "../../src/view/terrain/patterns.ts";
import { paintRow } from "../view/terrain/screen.ts";
import { pixelsOf, portraitOf, sprites } from "./baked.ts";

/** A pixel stands out from a colour that is this far from it, and a sprite does when this share of it does. */
const DISTINCT = 30;
const ENOUGH = 0.5;
/** A colour is part of a landscape if it covers this share of it. */
const COMMON = 0.01;

function lab({ red, green, blue }) {
  const [r, g, b] = [red, green, blue].map((value) => ((value / 255 + 0.055) / 1.055) ** 2.4);
  const x = Math.cbrt((0.412 * r + 0.358 * g + 0.18 * b) / 0.95);
  const y = Math.cbrt(0.213 * r + 0.715 * g + 0.072 * b);
  const z = Math.cbrt((0.019 * r + 0.119 * g + 0.951 * b) / 1.089);
  return [116 * y - 16, 500 * (x - y), 200 * (y - z)];
}

function commonColours(landscape) {
  const counts = new Map();
  let all = 0;
  for (let y = 0; y < LAP; y += 23) {
    const { ramps, tones } = paintRow({ landscape, sites: [] }, y);
    ramps.forEach((ramp, x) => {
      if (ramp === AIR) return;
      const colour = PALETTE[ramp + Math.max(0, Math.min(TOP_TONE, Math.round(tones[x])))];
      counts.set(colour, (counts.get(colour) ?? 0) + 1);
      all++;
    });
  }
  return [...counts]
    .filter(([, count]) => count >= all * COMMON)
    .map(([colour]) => lab({ red: colour & 255, green: (colour >> 8) & 255, blue: colour >> 16 }));
}

/** The share of a sprite, inside its outline, that is far from the ground colour that hides it best. */
function standingOut(pixels, ground) {
  const body = pixels.filter(({ lightness }) => lightness > 0.06).map(lab);
  const apart = (one, other) =>
    Math.hypot(one[0] - other[0], one[1] - other[1], one[2] - other[2]) >= DISTINCT;
  return Math.min(...ground.map((under) => body.filter((own) => apart(own, under)).length)) / body.length;
}

describe.each(STAGES)("over $landscape", ({ landscape, waves }) => {
  const ground = commonColours(landscape);
  const own = new Set(waves.flatMap(({ squadrons }) => squadrons.map(({ enemy }) => enemy)));
  // Any aircraft may be flown over any landscape. A boss is found by its size.
  const met = Object.values(KINDS).filter(
    (kind) => !isBoss(kind) && kind.role !== "part" && (kind.layer === "air" || own.has(kind.name)),
  );

  test("every enemy stands out", () => {
    const faint = met
      .flatMap(({ name }) => [name, `${name}-flagged`].filter((each) => each in sprites))
      .map((name) => {
        const parts = [name, `${name}-gun`].filter((each) => each in sprites);
        return [
          name,
          standingOut(
            parts.flatMap((each) => pixelsOf(portraitOf(sprites[each]))),
            ground,
          ),
        ];
      })
      .filter(([, share]) => share < ENOUGH);
    expect(Object.fromEntries(faint)).toEqual({});
  });

  test("every bred hull stands out, under any plating and gun", () => {
    const shares = MIND_NAMES.flatMap((mind) =>
      [0, ...PLATING_HP].flatMap((_, plating) =>
        GUN_NAMES.map((gun) => {
          const layers = [
            bredHullName(mind, plating),
            turretName(gun, "small"),
            turretName("straight", "small"),
          ];
          const pixels = layers.flatMap((name) => pixelsOf(portraitOf(sprites[name])));
          const showing = new Map(pixels.map((pixel) => [`${pixel.x},${pixel.y}`, pixel]));
          return [`${mind} ${plating} ${gun}`, standingOut([...showing.values()], ground)];
        }),
      ),
    );
    expect(Object.fromEntries(shares.filter(([, share]) => share < ENOUGH))).toEqual({});
  });
});

test("a plane painted like the jungle would not stand out from it", () => {
  const olive = [{ red: 0x5e, green: 0x6c, blue: 0x2e, lightness: 0.4 }];
  expect(standingOut(olive, commonColours("islands"))).toBe(0);
});
