import { type Message, MessageError, msg } from "../sim/internal.ts";
import { t } from "./index.ts";

/** What to tell the player of anything that was caught. The browser's own errors are given in its own words. */
export function reasonOf(error: unknown): Message {
  if (error instanceof MessageError) return error.reason;
  const detail = error instanceof Error ? error.message : String(error);
  // Translators: {detail} is the browser's own report, which may be in English.
  return msg("Something went wrong: {detail}", { detail });
}

export const errorText = (error: unknown): string => t(reasonOf(error));
