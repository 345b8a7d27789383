/** `npm run golden`: records the golden replays again, after the rules or the content have changed on purpose. */
import { writeFileSync } from "node:fs";
import { BATTLES, fileOf, replay } from "./replays.ts";

for (const [name, battle] of Object.entries(BATTLES)) {
  const { golden } = replay(battle);
  writeFileSync(fileOf(name), `${JSON.stringify(golden, null, 2)}\n`);
  console.log(`${name}: ${golden.digest.length} ticks, ${golden.score} points`);
}
