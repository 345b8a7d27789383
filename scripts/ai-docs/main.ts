/** `npm run docs:ai`: brings the tables, examples and plots of docs/ai.md up to date. */
import { readFileSync, writeFileSync } from "node:fs";
import { plot } from "../../src/testing/plot/flight.ts";
import { ENTRIES, fillIn, PAGE, plotOf } from "./page.ts";

for (const entry of ENTRIES) writeFileSync(new URL(plotOf(entry), PAGE), plot(entry.flight()));
writeFileSync(PAGE, fillIn(readFileSync(PAGE, "utf8")));
console.log(`Wrote docs/ai.md and ${ENTRIES.length} plots.`);
