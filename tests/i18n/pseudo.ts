/**
 * A pseudo-language, for tests: every message in the source, 40% longer and with an accent in each word.
 * So a word that has no accent has not come through the catalogue.
 */
import { catalogue } from "../../scripts/messages/catalogue.ts";
import { catalogueOf } from "../../scripts/messages/compile.ts";
import { keyOf } from "../../src/sim/message.ts";

/** It stands in for Russian, so that the browser's own words, such as months, are not in plain letters either. */
export const PSEUDO_CODE = "ru";

const GROWTH = 1.4;
const ACCENTS = { a: "à", e: "é", o: "ö", u: "ü", A: "À", E: "É", O: "Ö", U: "Ü" };
const SYNTAX = /(\{count, plural, one \{|\} other \{|\{\w+\})/;

/** Each word repeats its own letters, until the text up to its end has grown enough. */
function lengthened(text) {
  let added = 0;
  return text.replace(/[a-z]+/gi, (word, at) => {
    const isLast = !/[a-z]/i.test(text.slice(at + word.length));
    const wanted = Math.ceil((GROWTH - 1) * (isLast ? text.length : at + word.length)) - added;
    const padded = word.padEnd(word.length + wanted, word.toLowerCase());
    const marked = /[aeou]/i.test(padded) ? padded : `${word}e`.padEnd(padded.length, word.toLowerCase());
    added += marked.length - word.length;
    return marked.replace(/[aeou]/gi, (vowel) => ACCENTS[vowel]);
  });
}

export const pseudoOf = (message) =>
  message
    .split(SYNTAX)
    .map((part, index) => (index % 2 ? part : lengthened(part)))
    .join("");

/** As a PO file's entries, each with the `files` that it is in. */
export async function pseudoEntries() {
  return Object.values(await catalogue.collect()).map(({ message, context, origin }) => ({
    key: keyOf({ text: message, context }),
    english: message,
    translation: pseudoOf(message),
    files: origin.map(([path]) => path),
  }));
}

export const pseudoCatalogue = (entries) => catalogueOf(PSEUDO_CODE, entries);

/** Whether a text has a word from outside the catalogue. A lone letter, as in X2, and a Roman numeral are figures. */
export const hasPlainWord = (text) =>
  (text.match(/\p{L}{2,}/gu) ?? []).some((word) => /^[a-z]+$/i.test(word) && !/^[IVX]+$/.test(word));
