import { afterEach, expect, test } from "vitest";
import { charactersOf } from "../../src/sim/characters.ts";

const { Segmenter } = Intl;
afterEach(() => {
  Intl.Segmenter = Segmenter;
});

const CHARACTERS = ["a", "e\u0301", "한", "कि", "🇯🇵", "🇬🇧", "👍🏽", "👨‍👩‍👧", "✈️", "1️⃣", "🏴󠁧󠁢󠁷󠁬󠁳󠁿", " "];

test.each([
  ["with", Segmenter],
  ["without", undefined],
])("an accented letter, a flag or an emoji is one character %s Intl.Segmenter", (_, segmenter) => {
  Intl.Segmenter = segmenter;
  expect(charactersOf(CHARACTERS.join(""))).toEqual(CHARACTERS);
  expect(charactersOf("")).toEqual([]);
});
