/** `npm run golden`: records the golden replays again, after the rules or the content have changed on purpose. */
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { BATTLES, fileOf, replay } from "./replays.ts";
import { TODAY, versionsToRaise } from "./versions.ts";

const read = (name) =>
  existsSync(fileOf(name)) ? JSON.parse(readFileSync(fileOf(name), "utf8")) : undefined;
const write = (name, data) => writeFileSync(fileOf(name), `${JSON.stringify(data, null, 2)}\n`);

const flown = Object.entries(BATTLES).map(([name, battle]) => ({
  name,
  recorded: read(name),
  ...replay(battle),
}));
const due = versionsToRaise(read("versions"), TODAY, flown);
if (due.length > 0) {
  console.error(`Nothing is recorded. First raise ${due.join(" and ")}, in src/sim/rules-version.ts.`);
  process.exit(1);
}

for (const { name, golden } of flown) {
  write(name, golden);
  console.log(`${name}: ${golden.digest.length} ticks, ${golden.score} points`);
}
write("versions", { ...TODAY, layouts: Object.fromEntries(flown.map(({ name, layout }) => [name, layout])) });
