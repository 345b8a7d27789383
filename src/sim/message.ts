/**
 * What a player will read, before it is in any language. The English is the message's name, as in gettext.
 * `npm run messages` collects them, and the page translates them with `t`.
 */
import { checksum } from "./math/checksum.ts";

/** A string is shown as it is, so it may be a player's own text. A phrase is translated too. */
export type Values = Record<string, string | number | Phrase>;

/** A message as plain data. */
export interface Phrase {
  /** English, with a `{name}` for each value. */
  text: string;
  /** The English when `values.count` is 1. In this and in `text`, `#` is then the count. */
  one?: string;
  /** Tells translators which of two meanings this is. */
  context?: string;
  values?: Values;
}

export type Message = string | Phrase;

/** Marks text for translation, where it is not yet shown. */
export function msg(text: string): string;
export function msg(text: string, values: Values): Phrase;
export function msg(text: string, values?: Values): Message {
  return values ? { text, values } : text;
}

/** Marks every string in a table for translation. */
export const msgTable = <Table extends object>(table: Table): Table => table;

/** For English that has two meanings, such as `msgIn("a verb", "Fire")`. */
export const msgIn = (context: string, text: string): Phrase => ({ text, context });

/** Each form is the whole message, as in `plural(lives, "# life left", "# lives left")`. */
export const plural = (count: number, one: string, text: string, values?: Values): Phrase => ({
  text,
  one,
  values: { ...values, count },
});

/** A message as a value of another. A bare string there would be shown as it is. */
export const phraseOf = (message: Message): Phrase =>
  typeof message === "string" ? { text: message } : message;

/** One message after another. */
export const sentences = (first: Message, second: Message): Phrase =>
  // Translators: Joins two whole sentences.
  msg("{first} {second}", { first: phraseOf(first), second: phraseOf(second) });

/** The message as translators see it, in ICU's syntax. */
export const sourceOf = ({ text, one }: Phrase): string =>
  one === undefined ? text : `{count, plural, one {${one}} other {${text}}}`;

/** A message's key in a compiled catalogue. It is short, so that no language downloads the English again. */
export const keyOf = (phrase: Phrase): string => checksum(`${phrase.context ?? ""}${sourceOf(phrase)}`);

export function inEnglish(message: Message, formatNumber: (value: number) => string = String): string {
  if (typeof message === "string") return message;
  const { text, one, values } = message;
  if (!values) return text;
  const form = one === undefined ? text : (values.count === 1 ? one : text).replaceAll("#", "{count}");
  return form.replace(/\{(\w+)\}/g, (_, name: string) => {
    const value = values[name] ?? "";
    return typeof value === "number" ? formatNumber(value) : inEnglish(value, formatNumber);
  });
}

/** An error that a player may read. The page translates its `reason`, and its `message` is that in English. */
export class MessageError extends Error {
  readonly reason: Message;

  constructor(reason: Message, options?: ErrorOptions) {
    super(inEnglish(reason), options);
    this.reason = reason;
  }
}
