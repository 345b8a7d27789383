/** `npm run messages:missing`: lists the messages in the source that each language would show in English. */
import { keyOf } from "../../src/sim/message.ts";
import { catalogue, LOCALES } from "./catalogue.ts";
import { entriesOf } from "./compile.ts";

const messages = Object.values((await catalogue.collect()) ?? {});
if (messages.length === 0) throw new Error("No messages could be collected from the source");

for (const code of LOCALES) {
  const translated = new Set(entriesOf(code).flatMap(({ key, translation }) => (translation ? key : [])));
  const missing = messages.filter(
    ({ message = "", context }) => !translated.has(keyOf({ text: message, context })),
  );
  console.log(`${code}: ${missing.length} of ${messages.length} missing`);
  for (const { message, origin } of missing) console.log(`  ${origin?.[0]?.[0]}: ${JSON.stringify(message)}`);
}
