import { isDeepStrictEqual } from "node:util";
import { expect, test } from "vitest";
import { pack } from "../../sprites/bake/pack.ts";
import { around, draw } from "../../sprites/kit/picture.ts";
import { sequence } from "../../sprites/kit/poses.ts";
import { compose } from "../../sprites/page/compose.ts";
import { INK, WHITE } from "../../sprites/palette.ts";

const square = (reach, colour) => draw(around(reach), () => colour);

test("a picture that another engine paints a pixel larger stays inside its frame", () => {
  const entries = pack({ one: sequence([square(2, INK)]), two: sequence([square(2, WHITE)]) });
  const asBuilt = compose(entries, { one: [square(2, INK)], two: [square(2, WHITE)] });
  const larger = compose(entries, { one: [square(3, INK)], two: [square(2, WHITE)] });
  // `toEqual` takes seconds over a million bytes.
  expect(isDeepStrictEqual(larger, asBuilt)).toBe(true);
  expect(asBuilt.filter((_, index) => index % 4 === 3 && asBuilt[index] === 255)).toHaveLength(50);
});
