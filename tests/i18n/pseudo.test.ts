import { expect, test } from "vitest";
import { familyOf } from "../../scripts/build/fonts.ts";
import { faultsOf } from "../../scripts/messages/faults.ts";
import { spellingOf } from "../../src/view/text/typeset.ts";
import { hasPlainWord, pseudoOf } from "./pseudo.ts";

test.each(["Play", "Hits", "px", "Fly into one card", "You are out of luck, I think!"])(
  "the pseudo-language marks %j, and makes it 40% longer in letters that have glyphs",
  (english) => {
    const pseudo = pseudoOf(english);
    expect([english, pseudo, `${pseudo} Gnat`].map(hasPlainWord)).toEqual([true, false, true]);
    expect(pseudo.length).toBe(Math.ceil(1.4 * english.length));
    expect([...pseudo].filter((each) => !familyOf(each) || !spellingOf(each.toUpperCase()))).toEqual([]);
  },
);

test("it keeps a message's placeholders and plural forms", () => {
  const english = "{count, plural, one {# star for {name}} other {# stars for {name}}}";
  expect(faultsOf("en", english, pseudoOf(english))).toEqual([]);
});
