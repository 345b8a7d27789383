/** Each colour has one meaning, and bullets, enemies, loot and shots differ in their rims as well. */
import { describe, expect, test } from "vitest";
import { bredHullName, PLATING_HP } from "../../sprites/bred.ts";
import { PALETTE, tone } from "../../sprites/palette.ts";
import { MIND_NAMES } from "../../src/sim/arms-race/breeding/parts.ts";
import { behavioursOf, isBoss, KINDS } from "../../src/sim/internal.ts";
import { traitsOf } from "../../src/view/traits.ts";
import { pixelsOf, portraitOf, sprites } from "./baked.ts";

/** A craft wears a colour that covers this share of it, and one that must not has no more than a trim of it. */
const WORN = 0.28;
const TRIM = 0.16;
/** A boss is known by its shape, and has room for more. */
const BOSS_TRIM = 0.34;

/** In degrees. Greys, pastels and deep shadows have none. */
function hueOf({ red, green, blue }) {
  const [most, least] = [Math.max(red, green, blue), Math.min(red, green, blue)];
  if (most < 100 || most - least < 0.5 * most) return Number.NaN;
  return (Math.atan2(Math.sqrt(3) * (green - blue), 2 * red - green - blue) * 180) / Math.PI;
}

const HUES = { red: [-15, 14], gold: [39, 60], blue: [-155, -130] };

const named = (pattern) => Object.keys(sprites).filter((name) => pattern.test(name));

/** What shows of a sprite under its gun, inside its outline. */
function bodyOf(name) {
  const layers = [name, `${name}-gun`].filter((each) => each in sprites);
  const pixels = layers.flatMap((each) => pixelsOf(portraitOf(sprites[each])));
  return [...new Map(pixels.map((pixel) => [`${pixel.x},${pixel.y}`, pixel])).values()].filter(
    ({ lightness }) => lightness > 0.06,
  );
}

function shareOf(name, colour) {
  const [from, to] = HUES[colour];
  const hues = bodyOf(name).map(hueOf);
  return hues.filter((hue) => hue >= from && hue <= to).length / hues.length;
}

/** Every sprite of every kind, with what its mind does while it is shown. */
const CRAFT = [
  ...Object.values(KINDS).flatMap((kind) => {
    const { mind, needsFlag, armament } = traitsOf(kind);
    // One that closes in with a gun stops to use it.
    const rams = mind === "lancer" || (mind === "rammer" && !needsFlag && !armament);
    const takesFlag = behavioursOf(kind.mind).some(({ name, chases }) => chases || name === "markRed");
    return named(new RegExp(`^${kind.name}(-(?!gun|wreck|morph|lurk|rise).*)?$`)).map((name) => ({
      name,
      boss: isBoss(kind),
      red: name.endsWith("-flagged") ? takesFlag : rams,
      gold: mind === "dodger",
    }));
  }),
  ...MIND_NAMES.flatMap((mind) =>
    [0, ...PLATING_HP].map((_, plating) => ({
      name: bredHullName(mind, plating),
      red: mind === "rammer" || mind === "lancer",
      gold: mind === "dodger",
    })),
  ),
  { name: "nemesis", boss: true },
];

describe.each([
  ["red", "rams"],
  ["gold", "dodges"],
])("%s means that it %s", (colour) => {
  const shares = (craft) => craft.map(({ name, boss }) => ({ name, boss, share: shareOf(name, colour) }));

  test("all that do, wear it", () => {
    const wearers = shares(CRAFT.filter((each) => each[colour]));
    expect(wearers.length).toBeGreaterThan(5);
    expect(wearers.filter(({ share }) => share < WORN)).toEqual([]);
  });

  test("no other enemy does", () => {
    const others = shares(CRAFT.filter((each) => !each[colour]));
    expect(others.filter(({ share, boss }) => share > (boss ? BOSS_TRIM : TRIM))).toEqual([]);
  });

  test("nor does loot, a shot or an upgrade", () => {
    const friends = named(/^(star|star-rich|raft|castaway)$|^(pickup|shot|upgrade)-/);
    expect(friends.filter((name) => shareOf(name, colour) > 0.05)).toEqual([]);
  });
});

test("blue is the player's, and no enemy but a boss wears it", () => {
  expect(shareOf("kestrel", "blue")).toBeGreaterThan(TRIM);
  expect(CRAFT.filter(({ name, boss }) => !boss && shareOf(name, "blue") > TRIM)).toEqual([]);
});

const LOOT = named(/^star(-rich)?$|^pickup-/);

test("lime is on all that can be collected, and on nothing else", () => {
  const limes = new Set([2, 3, 4].map((level) => PALETTE[tone("lime", level)].slice(0, 3).join()));
  const hasLime = (name) => bodyOf(name).some(({ red, green, blue }) => limes.has([red, green, blue].join()));
  expect(Object.keys(sprites).filter(hasLime).sort()).toEqual([...LOOT, "raft", "castaway"].sort());
});

describe("with no colour at all", () => {
  /** The lightness of each pixel on a frame's edge. */
  function rimOf(frame) {
    const pixels = pixelsOf(frame);
    const painted = new Set(pixels.map(({ x, y }) => `${x},${y}`));
    return pixels
      .filter(({ x, y }) =>
        [-1, 1].some((by) => !painted.has(`${x + by},${y}`) || !painted.has(`${x},${y + by}`)),
      )
      .map(({ lightness }) => lightness);
  }
  const inkedShare = (name) => {
    const rim = rimOf(portraitOf(sprites[name]));
    return rim.filter((lightness) => lightness < 0.1).length / rim.length;
  };

  test.each(LOOT)("%s has a pale rim in every frame", (name) => {
    expect(Math.min(...sprites[name].frames.flatMap(rimOf))).toBeGreaterThan(0.8);
  });

  test("every enemy has a black outline, but for a hidden cache and a spire's foot", () => {
    const open = CRAFT.map(({ name }) => name).filter((name) => inkedShare(name) < 1);
    expect(open.sort()).toEqual(["cache", "spire"]);
  });

  test("no shot of the player's has one", () => {
    expect(named(/^shot-/).filter((name) => inkedShare(name) > 0)).toEqual([]);
  });
});
