/** Puts messages, numbers and dates in the player's language. */
import { bredPhraseOf, inEnglish, keyOf, type Message, type Phrase, type Values } from "../sim/internal.ts";
import { ENGLISH, language } from "./language.ts";

export { msg, msgIn, plural } from "../sim/internal.ts";

export const formatNumber = (value: number): string => language.value.numbers.format(value);

function translate(phrase: Phrase): string | undefined {
  const values = Object.entries(phrase.values ?? {}).map(([name, value]) => {
    // A plural's count stays a number, since it chooses the form.
    if (typeof value === "number")
      return [name, phrase.one && name === "count" ? value : formatNumber(value)];
    return [name, typeof value === "string" ? value : t(value)];
  });
  const known = language.value.translate(keyOf(phrase), Object.fromEntries(values));
  const bred = known === undefined ? bredPhraseOf(phrase.text) : undefined;
  return bred ? t(bred) : known;
}

/**
 * A message in the player's language: `t("Play")`, `t("Stage {stage}", { stage })` or `t(kind.title)`.
 * One that the catalogue lacks stays in English.
 */
export function t(message: Message, values?: Values): string {
  const phrase = typeof message === "string" ? { text: message, values } : message;
  return (
    (language.value.code === ENGLISH.code ? undefined : translate(phrase)) ?? inEnglish(phrase, formatNumber)
  );
}
