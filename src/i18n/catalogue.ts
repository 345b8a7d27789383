/** Formats a compiled catalogue's messages with Lingui. The build puts this under `languages/`, so English goes without it. */
import { type Messages, setupI18n } from "@lingui/core";
import type { Language } from "./language.ts";

/** The keys stand apart from the messages, since each compresses better among its own kind. */
export interface Catalogue {
  /** Each message's key, with spaces between. */
  keys: string;
  /** As Lingui compiles them, or plain text where there is nothing to fill in. */
  messages: Messages[string][];
}

/** Lingui decodes `\x41` and `\u0041` in its result, and a mark that starts with `%`. So these come out as they went in. */
const escaped = (value: string | number): string | number =>
  typeof value === "string" ? value.replaceAll("\\", "\\x5c").replaceAll("%", "\\x25") : value;

export function translatorOf({ keys, messages }: Catalogue, locale: string): Language["translate"] {
  const byKey = Object.fromEntries(keys.split(" ").map((key, at) => [key, messages[at]])) as Messages;
  const lingui = setupI18n({ locale, messages: { [locale]: byKey } });
  return (key, values) => {
    const message = byKey[key];
    if (!Array.isArray(message)) return message;
    const entries = Object.entries(values).map(([name, value]) => [name, escaped(value)]);
    return lingui._(key, Object.fromEntries(entries));
  };
}
