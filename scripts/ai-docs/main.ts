/** `npm run docs:ai`: brings the tables, examples and plots of the docs up to date. */
import { readFileSync, writeFileSync } from "node:fs";
import { plot } from "../../src/testing/plot/flight.ts";
import { DOCS, ENTRIES, fillIn, PAGES, plotOf } from "./page.ts";

for (const entry of ENTRIES) writeFileSync(new URL(plotOf(entry), DOCS), plot(entry.flight()));
for (const page of PAGES) writeFileSync(page, fillIn(readFileSync(page, "utf8")));
console.log(`Filled in ${PAGES.length} pages, and drew ${ENTRIES.length} plots.`);
