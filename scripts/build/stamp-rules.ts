/** Gives the built command the fingerprint that the page has, so that it can verify the page's replays. */
import { writeFileSync } from "node:fs";
import { RULES } from "../../src/cli/rules.ts";

writeFileSync(new URL("../../lib/cli/rules.js", import.meta.url), `export const RULES = "${RULES}";\n`);
