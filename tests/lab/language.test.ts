import { afterEach, expect, test } from "vitest";
import { t } from "../../src/i18n/index.ts";
import { ENGLISH, language } from "../../src/i18n/language.ts";
import { withCopyOf } from "../../src/lab/editor/pack-edits.ts";
import { formatValue, kindTitle } from "../../src/lab/format.ts";
import { draftOfLesson, LESSONS, lessonKeptAs, packTitle } from "../../src/lab/lessons/lessons.ts";
import { KINDS } from "../../src/sim/content/index.ts";
import { BUILT_IN, inEnglish } from "../../src/sim/internal.ts";
import { keyOf } from "../../src/sim/message.ts";
import { idleFieldsIn, readPack, warningLine } from "../../src/sim/tooling.ts";
import { openLab } from "./helpers.ts";

function speakGerman(translations) {
  const byKey = new Map(Object.entries(translations).map(([text, german]) => [keyOf({ text }), german]));
  language.value = {
    code: "de",
    locale: "de",
    numbers: new Intl.NumberFormat("de"),
    translate: (key, values) => byKey.get(key) && inEnglish({ text: byKey.get(key), values }),
  };
}

afterEach(() => {
  language.value = ENGLISH;
});

test("a lesson that was kept in one language is found in another", () => {
  const { name } = draftOfLesson(LESSONS[0]).pack;
  speakGerman({ "1. A gun": "1. Eine Kanone", "Lesson {title}": "Lektion {title}" });
  expect(draftOfLesson(LESSONS[0]).pack.name).toBe(name);
  expect(lessonKeptAs(name)).toBe(LESSONS[0]);
  expect(packTitle(name)).toBe("Lektion 1. Eine Kanone");
});

test("the game's and bred enemies' titles are translated, and a player's own is not", () => {
  speakGerman({
    Gnat: "Mücke",
    Thorn: "Dorn",
    "{family} {numeral}": "{family} {numeral}",
    "My {enemy}": "{enemy} (Kopie)",
  });
  const own = (title) => kindTitle({ ...KINDS.gnat, name: "mine1", title });
  expect([kindTitle(KINDS.gnat), own("Thorn III"), own("Gnat")]).toEqual(["Mücke", "Dorn III", "Gnat"]);
  expect(withCopyOf({ name: "mine" }, KINDS.gnat).enemies[0].title).toBe("Mücke (Kopie)");
});

test("a parameter's value follows the language", () => {
  speakGerman({ "{value} s": "{value} Sek." });
  expect(formatValue(1.25, "s")).toBe("1,25 Sek.");
});

test("a warning is translated for the lab, and stays English for the kit", () => {
  speakGerman({ "{field} does nothing, since a {formation} arrives all at once.": "{field} wirkt nicht." });
  const [warning] = idleFieldsIn({ name: "a", squadrons: [{ at: 0, enemy: "gnat", interval: 1 }] }, BUILT_IN);
  expect(t(warning)).toBe("squadrons[0].interval wirkt nicht.");
  expect(warningLine(warning)).toBe("squadrons[0].interval does nothing, since a line arrives all at once");
});

test.each([
  ["<", /^Unbrauchbar\. Kein JSON: /, /^not valid JSON/],
  [" ".repeat(300_000), /^Unbrauchbar\. Über 256 KB$/, /^the file is over 256 KB$/],
  ['{ name: "a", waves: 1 }', /^Unbrauchbar\. Fehler bei waves: expected/, /^waves: expected/],
])(
  "%#: a refused file's cause is translated for the lab, and English for the kit",
  async (text, german, english) => {
    const { lab, state } = await openLab();
    speakGerman({
      "That file cannot be used.": "Unbrauchbar.",
      "not valid JSON: {fault}": "Kein JSON: {fault}",
      "the file is over {size} KB": "Über {size} KB",
      "{path}: {fault}": "Fehler bei {path}: {fault}",
    });
    await lab.loadFile(new File([text], "pack.json"));
    expect(state.notice).toMatch(german);
    expect(() => readPack(text)).toThrow(english);
  },
);
