/** `softkey-squadron/vitest`: the test kit, with a `fly` that explains itself when its test fails, and matchers for `audit`. */
import { fly as flyQuietly } from "./fly.ts";
import { explain } from "./vitest/explain.ts";
import "./vitest/matchers.ts";

export * from "./index.ts";
export { explain };

export const fly: typeof flyQuietly = (subject, options) => explain(flyQuietly(subject, options));
