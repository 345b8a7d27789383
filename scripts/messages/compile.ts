/** Reads the PO files, and compiles them for the page. */
import { readdirSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import type { CatalogType } from "@lingui/conf";
import { formatter } from "@lingui/format-po";
import { type CompiledMessage, compileMessageOrThrow } from "@lingui/message-utils/compileMessage";
import type { Catalogue } from "../../src/i18n/catalogue.ts";
import { keyOf } from "../../src/sim/message.ts";

export const LOCALES_FOLDER = fileURLToPath(new URL("../../src/i18n/locales", import.meta.url));

export const localesIn = (folder = LOCALES_FOLDER): string[] =>
  readdirSync(folder).flatMap((file) => file.match(/.+(?=\.po$)/) ?? []);

export interface Entry {
  key: string;
  /** In ICU's syntax, as the translation is. */
  english: string;
  /** Empty if there is none, or if it is marked fuzzy. */
  translation: string;
}

export function entriesOf(code: string, folder = LOCALES_FOLDER): Entry[] {
  const filename = `${folder}/${code}.po`;
  const file = { locale: code, sourceLocale: "en", filename };
  const parsed = formatter().parse(readFileSync(filename, "utf8"), file) as CatalogType<{ flags: string[] }>;
  return Object.values(parsed)
    .filter(({ obsolete }) => !obsolete)
    .map(({ message = "", context, translation = "", extra }) => ({
      key: keyOf({ text: message, context }),
      english: message,
      translation: extra?.flags.includes("fuzzy") ? "" : translation,
    }));
}

function compile(code: string, { english, translation }: Entry): string | CompiledMessage {
  try {
    const tokens = compileMessageOrThrow(translation);
    return tokens.every((token) => typeof token === "string") ? tokens.join("") : tokens;
  } catch (cause) {
    throw new Error(`${code}.po: the translation of "${english}" does not compile: ${cause}`, { cause });
  }
}

/** What is not translated is left out, and so shows in English. Throws if two messages have one key. */
export function catalogueOf(code: string, entries: Entry[]): Catalogue {
  const taken = new Map<string, string>();
  for (const { key, english } of entries) {
    if (taken.has(key))
      throw new Error(
        `${code}.po: "${english}" has the same key as "${taken.get(key)}". Reword one of them.`,
      );
    taken.set(key, english);
  }
  const translated = entries.filter(({ translation }) => translation);
  return {
    keys: translated.map(({ key }) => key).join(" "),
    messages: translated.map((entry) => compile(code, entry)),
  };
}
