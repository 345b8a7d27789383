import { expect, test } from "vitest";
import { FLIP_X, FLIP_Y, SWAP } from "../../../sprites/sprite.ts";
import { Batch, WORDS_A_QUAD } from "../../../src/view/gl/batch.ts";

const FRAME = [100, 200, 10, 6, 5, 3];

/** The corners that a drawing sends, read as the shader reads them. */
function cornersOf(draw) {
  const corners = [];
  const batch = new Batch([0, 0, 4, 4, 2, 2], (words) => {
    const halves = new Int16Array(words.slice().buffer);
    for (let at = 0; at < halves.length; at += WORDS_A_QUAD / 2) {
      corners.push({
        place: `${halves[at]},${halves[at + 1]}`,
        texel: `${halves[at + 2]},${halves[at + 3]}`,
      });
    }
  });
  draw(batch);
  batch.flush();
  return corners;
}

const placesOf = (draw) =>
  cornersOf(draw)
    .map(({ place }) => place)
    .join(" ");

test("a sprite lands on whole pixels about its centre, also past the top left corner", () => {
  expect(placesOf((batch) => batch.sprite(FRAME, 1.4, 0.6))).toBe("-4,-2 6,-2 -4,4 6,4");
});

test("a sprite turns clockwise about its centre", () => {
  expect(placesOf((batch) => batch.turned(FRAME, 50, 50, Math.PI / 2))).toBe("53,45 53,55 47,45 47,55");
});

test.each([
  [0, "100,200 110,200 100,206 110,206"],
  [FLIP_X, "110,200 100,200 110,206 100,206"],
  [FLIP_Y, "100,206 110,206 100,200 110,200"],
  [SWAP, "100,200 100,210 106,200 106,210"],
  [SWAP | FLIP_X, "100,210 100,200 106,210 106,200"],
])("a frame with flips %i reads the atlas at %s", (flips, texels) => {
  const corners = cornersOf((batch) => batch.sprite([...FRAME, flips], 0, 0));
  expect(corners.map(({ texel }) => texel).join(" ")).toBe(texels);
});

test("20,000 sprites all arrive, in order", () => {
  const corners = cornersOf((batch) => {
    for (let index = 0; index < 20_000; index++) batch.sprite(FRAME, index + 5, 3);
  });
  expect(corners).toHaveLength(80_000);
  expect(corners.every(({ place }, index) => index % 4 > 0 || place === `${index / 4},0`)).toBe(true);
});
