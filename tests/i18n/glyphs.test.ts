import { expect, onTestFinished, test, vi } from "vitest";
import { familyOf, fontsFor } from "../../scripts/build/fonts.ts";
import { browsersWordsIn } from "../../scripts/build/languages.ts";
import { entriesOf, localesIn } from "../../scripts/messages/compile.ts";
import { CJK_FAMILY, LATIN_FAMILY } from "../../src/i18n/typefaces.ts";
import { clustersOf, spellingOf } from "../../src/view/text/typeset.ts";

/** The characters of a text that would be left to the system's font. The field writes only capitals. */
function missingFrom(text, locale) {
  const visible = text.replace(/[\s\u00ad]/g, "");
  const capitals = new Set(clustersOf(visible.toLocaleUpperCase(locale)));
  return {
    menus: [...new Set(visible)].filter((character) => !familyOf(character)),
    field: [...capitals].filter((each) => spellingOf(each) === undefined && familyOf(each) !== CJK_FAMILY),
  };
}

const NONE = { menus: [], field: [] };

test.each(localesIn())(
  "every character of %s.po, and of its months and weekdays, has a pixel glyph, in the menus and on the field",
  (locale) => {
    const text = entriesOf(locale).map(({ translation }) => translation);
    expect(missingFrom(text.join("") + browsersWordsIn(locale), locale)).toEqual(NONE);
  },
);

test("so have the five languages' alphabets and punctuation, but not every script", () => {
  const latin = "áéíóúüñ¿¡ºª àâãçêôõ äößẞ „“”‚‘’«»‹›–—…·×°";
  expect(
    missingFrom(`${latin} абвгдеёжзийклмнопрстуфхцчшщъыьэюя № 简体中文，。！？：；、（）《》「」`),
  ).toEqual(NONE);
  expect(missingFrom("กλ")).toEqual({ menus: ["ก"], field: ["ก", "Λ"] });
});

test("a language gets only the fonts that English lacks, the same in every build", async () => {
  expect(await fontsFor("Größe, ¿qué?")).toEqual([]);
  const fonts = await fontsFor("я 中");
  expect(fonts).toMatchObject([
    { family: LATIN_FAMILY, unicodeRange: "U+42f-44f" },
    { family: CJK_FAMILY, unicodeRange: "U+4e2d-4e2d" },
  ]);
  vi.setSystemTime(2e12);
  onTestFinished(() => void vi.useRealTimers());
  expect(await fontsFor("я 中")).toEqual(fonts);
});
