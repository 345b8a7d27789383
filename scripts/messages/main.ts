/** `npm run messages`: brings every PO file up to date with the source, and counts what each lacks. */
import { catalogue, LOCALES } from "./catalogue.ts";

await catalogue.make({ locale: LOCALES, clean: true, orderBy: "origin", overwrite: false });
for (const [locale, messages] of Object.entries(await catalogue.readAll())) {
  const entries = Object.values(messages);
  const missing = entries.filter(({ translation }) => !translation);
  console.log(`${locale}: ${missing.length} of ${entries.length} missing`);
}
