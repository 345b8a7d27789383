import { describe, expect, test } from "vitest";
import { bakeIcons } from "../../sprites/bake/bake.ts";
import { pack } from "../../sprites/bake/pack.ts";
import { CHARACTERS } from "../../sprites/characters.ts";
import { around, draw } from "../../sprites/kit/picture.ts";
import { sequence } from "../../sprites/kit/poses.ts";
import { INK, PALETTE, tone } from "../../sprites/palette.ts";
import { ROSTER } from "../../sprites/roster.ts";
import { SWAP } from "../../sprites/sprite.ts";
import { KINDS } from "../../src/sim/content/index.ts";
import { isBoss } from "../../src/sim/enemies/roles.ts";
import { MEDALS, SUPPLIES } from "../../src/sim/names.ts";
import { PLANES } from "../../src/sim/player/planes/index.ts";
import { atlas, open, pixelAt, pixelsOf, portraitOf, sprites } from "./baked.ts";

const named = (pattern) => Object.entries(sprites).filter(([name]) => pattern.test(name));
const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

/** What two lists share, as a part of all that is in either: 1 if they are the same. */
const overlap = (a, b) => (a.length + b.length) / new Set([...a, ...b]).size - 1;

describe("enemies", () => {
  test.each(Object.values(KINDS))("$name has a sprite that covers its hurtbox", (kind) => {
    expect(sprites).toHaveProperty(kind.name);
    const pixels = pixelsOf(portraitOf(sprites[kind.name]));
    const [xs, ys] = [pixels.map(({ x }) => x), pixels.map(({ y }) => y)];
    // A pixel reaches half its width past its own place.
    expect(Math.min(-Math.min(...xs), Math.max(...xs)) + 0.5).toBeGreaterThanOrEqual(kind.halfWidth - 1);
    expect(Math.min(-Math.min(...ys), Math.max(...ys)) + 0.5).toBeGreaterThanOrEqual(kind.halfHeight - 1);
  });

  describe.each(Object.values(KINDS).filter(isBoss))("$name", (kind) => {
    const states = sprites[kind.name].frames.map(pixelsOf);

    test("has a dark socket at each mount, whatever its damage", () => {
      for (const pixels of states) {
        for (const { x, y } of kind.mounts) expect(pixelAt(pixels, x, y)?.lightness).toBeLessThan(0.12);
      }
    });
  });

  const SECOND_FORMS = ["albatross", "nightowl", "leviathan", "zeppelin", "overlord"];
  const bosses = Object.values(KINDS)
    .filter(isBoss)
    .map(({ name }) => name)
    // The rival is a fighter, whose frames are banks.
    .filter((name) => name !== "rival");

  test.each([...bosses, "nemesis", ...SECOND_FORMS.map((name) => `${name}-2`)])(
    "%s darkens as it is scarred, and loses pieces as it is wrecked",
    (name) => {
      const [whole, scarred, wrecked] = sprites[name].frames.map(pixelsOf);
      const lightness = (pixels) => mean(pixels.map((pixel) => pixel.lightness));
      expect(lightness(scarred)).toBeLessThan(lightness(whole));
      expect(wrecked.length).toBeLessThan(whole.length - 20);
    },
  );

  test.each(SECOND_FORMS)("each frame of %s's morph is nearer to its second form than the last", (name) => {
    const coloured = (frame) => pixelsOf(frame).map(({ x, y, lightness }) => `${x},${y},${lightness}`);
    const goal = coloured(sprites[`${name}-2`].frames[0]);
    const frames = [sprites[name].frames[1], ...sprites[`${name}-morph`].frames];
    const likeness = frames.map((frame) => overlap(coloured(frame), goal));
    expect(frames).toHaveLength(5);
    expect(likeness[0]).toBeLessThan(0.3);
    expect(likeness.at(-1)).toBeGreaterThan(0.5);
    expect(likeness).toEqual([...new Set(likeness)].sort((a, b) => a - b));
  });

  test.each([
    ["albatross", ["engine"]],
    ["nightowl", ["radar", "gunpod", "silo"]],
    ["leviathan", ["bay", "cannon", "gunpod"]],
    ["zeppelin", ["gunpod", "bay"]],
  ])("the second form of %s keeps the sockets for %j", (name, parts) => {
    const mounts = KINDS[name].mounts.filter(({ kind }) => parts.includes(kind));
    expect(mounts.length).toBeGreaterThan(1);
    for (const pixels of sprites[`${name}-2`].frames.map(pixelsOf)) {
      for (const { x, y } of mounts) expect(pixelAt(pixels, x, y)?.lightness).toBeLessThan(0.12);
    }
  });

  test.each(named(/-flagged$/))("%s can be told from the plain one in greyscale", (name, flagged) => {
    const white = (sprite) => pixelsOf(portraitOf(sprite)).filter(({ lightness }) => lightness > 0.85).length;
    expect(white(flagged)).toBeGreaterThan(white(sprites[name.replace("-flagged", "")]) + 10);
  });

  test("no two minds' hulls have nearly the same outline, under any plating", () => {
    const outlines = named(/^bred-/).map(([name, sprite]) => ({
      mind: name.split("-")[1],
      places: pixelsOf(portraitOf(sprite)).map(({ x, y }) => `${x},${y}`),
    }));
    const alike = outlines.flatMap((a) =>
      outlines
        .filter((b) => a.mind < b.mind && overlap(a.places, b.places) > 0.75)
        .map((b) => `${a.mind} and ${b.mind}`),
    );
    expect(outlines.length).toBeGreaterThan(20);
    expect(alike).toEqual([]);
  });

  test("of the bred hulls, only those that ram are red, and only the one that dodges is gold", () => {
    const minds = (ramp) => {
      const has = ([name]) => ROSTER[name].pictures[0].pixels.includes(tone(ramp, 3));
      return [
        ...new Set(
          named(/^bred-/)
            .filter(has)
            .map(([name]) => name.split("-")[1]),
        ),
      ].sort();
    };
    expect([minds("red"), minds("gold")]).toEqual([["lancer", "rammer"], ["dodger"]]);
  });

  test("a gun's barrel points along each of its 16 headings", () => {
    const { frames } = sprites["tank-gun"];
    expect(frames).toHaveLength(16);
    frames.forEach((frame, heading) => {
      const barrel = pixelsOf(frame).filter(({ x, y }) => Math.hypot(x, y) > 8);
      const angle = Math.atan2(mean(barrel.map(({ y }) => y)), mean(barrel.map(({ x }) => x)));
      expect(Math.cos(angle - (heading * Math.PI) / 8)).toBeGreaterThan(0.995);
    });
  });
});

describe("colour", () => {
  /** Blue and red both well above green. */
  const isPinkOrViolet = ({ red, green, blue }) => Math.min(red, blue) - green > 16;

  test("only enemy bullets and beams are pink or violet, and every frame of theirs is", () => {
    for (const [name, { frames }] of Object.entries(sprites)) {
      for (const frame of frames)
        expect(pixelsOf(frame).some(isPinkOrViolet), name).toBe(/^(bullet|beam)-/.test(name));
    }
  });

  test.each(named(/^bullet-/))("%s has a white core and a dark rim", (_, { frames }) => {
    for (const pixels of frames.map(pixelsOf)) {
      expect(pixelAt(pixels, 0, 0).lightness).toBeGreaterThan(0.95);
      const rim = pixels.filter(({ x, y }) =>
        [-1, 1].some((step) => !pixelAt(pixels, x + step, y) || !pixelAt(pixels, x, y + step)),
      );
      expect(Math.max(...rim.map(({ lightness }) => lightness))).toBeLessThan(0.1);
    }
  });

  test("no two bullets have nearly the same outline, in any frame", () => {
    const outlines = named(/^bullet-[a-z]+$/).flatMap(([name, { frames }]) =>
      frames.map((frame) => ({ name, places: pixelsOf(frame).map(({ x, y }) => `${x},${y}`) })),
    );
    const alike = outlines.flatMap((a) =>
      outlines
        .filter((b) => a.name < b.name && overlap(a.places, b.places) > 0.8)
        .map((b) => `${a.name} and ${b.name}`),
    );
    expect(alike).toEqual([]);
  });

  test.each([
    ["beam-row", "x"],
    ["beam-column", "y"],
  ])("%s has a slice of each length from 6 to 36, with dark ends and a white core", (name, axis) => {
    const slices = sprites[name].frames.map(pixelsOf);
    expect(slices.map((pixels) => new Set(pixels.map((pixel) => pixel[axis])).size)).toEqual(
      Array.from({ length: 31 }, (_, frame) => frame + 6),
    );
    for (const pixels of slices) {
      expect(pixelAt(pixels, 0, 0).lightness).toBeGreaterThan(0.95);
      expect(Math.max(pixels[0].lightness, pixels.at(-1).lightness)).toBeLessThan(0.1);
    }
  });

  test("no two pickups have the same outline", () => {
    const outline = (supply) =>
      pixelsOf(sprites[`pickup-${supply}`].frames[0])
        .map(({ x, y }) => [x, y])
        .join();
    expect(new Set(SUPPLIES.map(outline)).size).toBe(SUPPLIES.length);
  });
});

describe("the atlas", () => {
  test("has every plane and medal, and a glyph of its own for each character of each font", () => {
    for (const plane of PLANES) expect(sprites[plane].frames).toHaveLength(5);
    for (const medal of MEDALS) expect(sprites).toHaveProperty(`medal-${medal}`);
    for (const [, { frames }] of named(/^font/)) {
      expect(frames).toHaveLength(CHARACTERS.length);
      // The digit 0 is the letter O: at this size a dot or a slash turns it into an 8.
      expect(new Set(frames.map((frame) => JSON.stringify(pixelsOf(frame)))).size).toBe(
        CHARACTERS.length - 1,
      );
      expect(pixelsOf(frames[0])).toEqual([]);
    }
  });

  test("keeps its pictures inside it and a pixel apart", () => {
    const places = new Set(
      Object.values(sprites).flatMap(({ frames }) =>
        frames.map(([x, y, width, height, , , flips]) =>
          String(flips & SWAP ? [x, y, height, width] : [x, y, width, height]),
        ),
      ),
    );
    const boxes = [...places].map((place) => {
      const [x, y, width, height] = place.split(",").map(Number);
      return { x, y, width, height };
    });
    for (const box of boxes) {
      const { x, y, width, height } = box;
      expect(x + width).toBeLessThanOrEqual(atlas.width);
      expect(y + height).toBeLessThanOrEqual(atlas.height);
      const touching = boxes.filter(
        (other) =>
          other.x <= x + width &&
          x <= other.x + other.width &&
          other.y <= y + height &&
          y <= other.y + other.height,
      );
      expect(touching).toEqual([box]);
    }
  });

  test("holds each picture exactly as it was rendered, in a frame that needs no reflecting", () => {
    for (const [name, { pictures }] of Object.entries(ROSTER)) {
      const frame = portraitOf(sprites[name]);
      const rendered = [...pictures[0].pixels].filter(Boolean).map((colour) => PALETTE[colour]);
      expect(frame[6], name).toBe(0);
      expect(
        pixelsOf(frame)
          .map(({ red, green, blue, alpha }) => [red, green, blue, alpha])
          .join(),
        name,
      ).toBe(rendered.join());
    }
  });

  test("fits a phone's largest texture", () => {
    expect(Math.max(atlas.width, atlas.height)).toBeLessThanOrEqual(2048);
  });

  test("refuses by name a sprite that is too wide", () => {
    expect(() => pack({ zeppelin: sequence([draw(around(1100, 1), () => INK)]) })).toThrow(
      /"zeppelin" is wider/,
    );
  });
});

describe("icons", () => {
  const icons = bakeIcons();
  const icon = (name) => open(icons.get(`icons/${name}.png`));
  const everyPixel = ({ width, at }) =>
    Array.from({ length: width * width }, (_, index) => {
      const [x, y] = [index % width, Math.floor(index / width)];
      const { blue, alpha, lightness } = at(x, y);
      return {
        blue,
        alpha,
        lightness,
        fromCentre: Math.hypot(x + 0.5 - width / 2, y + 0.5 - width / 2) / width,
      };
    });

  test.each([
    ["icon-192", 192],
    ["icon-512", 512],
    ["maskable-512", 512],
    ["apple-touch-icon", 180],
  ])("%s is an opaque square of %i px", (name, size) => {
    expect(icon(name)).toMatchObject({ width: size, height: size });
    expect(everyPixel(icon(name)).every(({ alpha }) => alpha === 255)).toBe(true);
  });

  test("the favicon is square", () => {
    expect(icon("favicon")).toMatchObject({ width: 32, height: 32 });
  });

  test("the maskable one has nothing but sky outside its central 80%", () => {
    const pixels = everyPixel(icon("maskable-512"));
    const isSky = ({ lightness, blue }) => lightness < 0.25 && blue > 64;
    expect(pixels.filter(({ fromCentre }) => fromCentre > 0.4).every(isSky)).toBe(true);
    expect(pixels.filter(({ fromCentre }) => fromCentre > 0.3).every(isSky)).toBe(false);
  });
});
