import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { compileLanguages } from "../../scripts/build/languages.ts";
import { catalogueOf, entriesOf, localesIn } from "../../scripts/messages/compile.ts";
import { faultsOf } from "../../scripts/messages/faults.ts";
import { translatorOf } from "../../src/i18n/catalogue.ts";
import { msgIn, plural, t } from "../../src/i18n/index.ts";
import { language } from "../../src/i18n/language.ts";

const STARS = "{count, plural, one {# star for {name}} other {# stars for {name}}}";
const STARS_IN_RUSSIAN =
  "{count, plural, one {{name}: # звезда} few {{name}: # звезды} many {{name}: # звёзд} other {{name}: # звезды}}";

const folder = mkdtempSync(join(tmpdir(), "squadron-po-"));
afterAll(() => rmSync(folder, { recursive: true }));
writeFileSync(
  join(folder, "ru.po"),
  `
msgid "Play"
msgstr "Играть"

msgctxt "a verb"
msgid "Fire"
msgstr "Стрелять"

msgid "Help"
msgstr ""

#, fuzzy
msgid "Back"
msgstr "Спина"

msgid "By {name}"
msgstr "Автор: {name}"

msgid "${STARS}"
msgstr "${STARS_IN_RUSSIAN}"

#~ msgid "Gone"
#~ msgstr "Нет"
`,
);
const { translations, files } = await compileLanguages(folder);
const catalogue = JSON.parse(files.get(translations[0].catalogueUrl));
language.value = {
  code: "ru",
  locale: "ru",
  numbers: new Intl.NumberFormat("ru"),
  translate: translatorOf(catalogue, "ru"),
};

const stars = (count, name) => t(plural(count, "# star for {name}", "# stars for {name}", { name }));

test("a PO file is all that a language needs: it gets its own name and its font", () => {
  expect(translations).toMatchObject([
    { code: "ru", name: "Русский", fonts: [{ url: expect.stringMatching(/^languages\/ru\/.+\.woff2$/) }] },
  ]);
});

test("what is untranslated, fuzzy, obsolete or of another meaning stays English", () => {
  const messages = ["Play", msgIn("a verb", "Fire"), "Fire", "Help", "Back", "Gone"];
  expect(messages.map((message) => t(message))).toEqual([
    "Играть",
    "Стрелять",
    "Fire",
    "Help",
    "Back",
    "Gone",
  ]);
});

test("a plural takes the language's forms and its numbers", () => {
  expect([21, 3, 12345].map((count) => stars(count, "A"))).toEqual([
    "A: 21 звезда",
    "A: 3 звезды",
    "A: 12\u00a0345 звёзд",
  ]);
});

test.each([String.raw`C:\u0041\x41\\`, "%__lingui_octothorpe__% 5%", "{name} # '{' $&"])(
  "a player's %s stays as it is",
  (name) => {
    expect(t("By {name}", { name })).toBe(`Автор: ${name}`);
    expect(stars(1, name)).toBe(`${name}: 1 звезда`);
  },
);

test("a build fails on two messages with one key, and on one that does not compile", () => {
  const entry = { key: "k", english: "Play", translation: "" };
  expect(() => catalogueOf("de", [entry, { ...entry, english: "Help" }])).toThrow(
    /"Help" has the same key as "Play"/,
  );
  expect(() => catalogueOf("de", [{ ...entry, translation: "Los {count, plural}" }])).toThrow(
    /de\.po.+"Play" does not compile/,
  );
});

const A_LIFE = "{count, plural, one {A life} other {# lives}}";

test.each([
  ["ru", STARS, STARS_IN_RUSSIAN, ""],
  ["zh-Hans", STARS, "{count, plural, other {{name}#星}}", ""],
  ["es", A_LIFE, "{count, plural, one {Una vida} other {# vidas}}", ""],
  ["de", "By {name}", "Von {Name}", "it has {Name}; expected {name}"],
  ["es", "By {name}", "De '{name}'", "it has nothing; expected {name}"],
  ["de", "By {name}", "{name, plural, other {Von}}", "it chooses by name, plural; expected nothing"],
  ["de", A_LIFE, "{count} Leben", "it chooses by nothing; expected count, plural"],
  ["ru", A_LIFE, "{count, plural, one {#} few {#} other {#}}", 'it lacks the form "many"'],
  [
    "ru",
    A_LIFE,
    "{count, plural, one {Жизнь} few {#} many {#} other {#}}",
    'its form "one" has nothing; expected #',
  ],
  ["zh-Hans", A_LIFE, "{count, plural, one {#} other {#}}", 'zh-Hans has no form "one"'],
])("in %s, %s as %s has the faults %j", (code, english, translation, faults) => {
  expect(faultsOf(code, english, translation).join()).toBe(faults);
});

test.each(localesIn())("every translation into %s has its placeholders and plural forms", (code) => {
  const faults = entriesOf(code).flatMap(({ english, translation }) =>
    translation ? faultsOf(code, english, translation).map((fault) => `${english}: ${fault}`) : [],
  );
  expect(faults).toEqual([]);
});
