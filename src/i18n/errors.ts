import { MessageError } from "../sim/internal.ts";
import { t } from "./index.ts";

/** What to tell the player of anything that was caught. The browser's own errors are given in its own words. */
export function errorText(error: unknown): string {
  if (error instanceof MessageError) return t(error.reason);
  // Translators: {detail} is the browser's own report, which may be in English.
  return t("Something went wrong: {detail}", {
    detail: error instanceof Error ? error.message : String(error),
  });
}
