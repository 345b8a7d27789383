import { signal } from "@preact/signals";
import { ENGLISH_CODE, ENGLISH_LOCALE } from "./choice.ts";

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
  code: ENGLISH_CODE,
  locale: ENGLISH_LOCALE,
  numbers: new Intl.NumberFormat(ENGLISH_LOCALE),
  translate: () => undefined,
};

/** A menu that has translated anything is drawn again when this changes. */
export const language = signal(ENGLISH);
