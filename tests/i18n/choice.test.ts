import { expect, test } from "vitest";
import { bestLanguage, localeOf } from "../../src/i18n/choice.ts";

const CODES = ["en", "de", "es", "pt-BR", "ru", "zh-Hans"];

test.each([
  ["en-US de", "en", "en-US"],
  ["en", "en", "en-GB"],
  ["es-MX es en-US", "es", "es-MX"],
  ["es-419", "es", "es-419"],
  ["pt-PT", "pt-BR", "pt-PT"],
  ["pt", "pt-BR", "pt-BR"],
  ["de de-AT", "de", "de-AT"],
  ["zh", "zh-Hans", "zh-Hans"],
  ["zh-cn", "zh-Hans", "zh-Hans-CN"],
  ["zh-SG", "zh-Hans", "zh-Hans-SG"],
  ["zh-TW", "zh-Hans", "zh-Hans-TW"],
  ["zh-Hant-HK en-HK", "en", "en-HK"],
  ["fr-CH ru-KZ en", "ru", "ru-KZ"],
  ["fr-FR", "en", "en-GB"],
  ["C en-US@posix de-CH", "de", "de-CH"],
  ["", "en", "en-GB"],
])("a phone that prefers %j gets %s, with the numbers of %s", (list, code, locale) => {
  const preferred = list.split(" ");
  expect(bestLanguage(CODES, preferred)).toBe(code);
  expect(localeOf(code, preferred)).toBe(locale);
});

test("a catalogue for the phone's own region or script is taken before its neighbour's", () => {
  const codes = [...CODES, "pt-PT", "zh-Hant"];
  expect(["pt-PT", "pt-BR", "zh-TW"].map((tag) => bestLanguage(codes, [tag]))).toEqual([
    "pt-PT",
    "pt-BR",
    "zh-Hant",
  ]);
});
