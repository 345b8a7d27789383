import { signal } from "@preact/signals";
import { checksum, type Phrase, sourceOf } from "../sim/internal.ts";

export interface Language {
  /** The name of its catalogue, such as `pt-BR`. */
  code: string;
  /** What numbers, dates and capitals follow. */
  locale: string;
  numbers: Intl.NumberFormat;
  /** Undefined if the catalogue lacks the message. */
  translate(key: string, values: Record<string, string | number>): string | undefined;
}

/** English is in the source, so it needs no catalogue. */
export const ENGLISH: Language = {
  code: "en",
  locale: "en-GB",
  numbers: new Intl.NumberFormat("en-GB"),
  translate: () => undefined,
};

/** A menu that has translated anything is drawn again when this changes. */
export const language = signal(ENGLISH);

/** A message's key in a compiled catalogue. It is short, so that no language downloads the English again. */
export const keyOf = (phrase: Phrase): string => checksum(`${phrase.context ?? ""}${sourceOf(phrase)}`);
