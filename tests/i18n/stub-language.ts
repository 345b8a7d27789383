import { onTestFinished } from "vitest";
import { ENGLISH, language } from "../../src/i18n/language.ts";

/** Until the test ends, every message reads as Ж and its values, and figures follow `locale`. */
export function speak(locale) {
  language.value = {
    ...ENGLISH,
    code: locale,
    locale,
    numbers: new Intl.NumberFormat(locale),
    translate: (_, values) => ["Ж", ...Object.values(values)].join(" "),
  };
  onTestFinished(() => {
    language.value = ENGLISH;
  });
}
