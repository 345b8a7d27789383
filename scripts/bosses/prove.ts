/** `npm run prove -- [BOSS…] [--attack N] [--only follow|seats|oracle] [--seed N]` */
import { parseArgs } from "node:util";
import { bossesNamed } from "./fights.ts";
import { claimsAbout } from "./proofs.ts";

const SHOWN = 12;

const TEXT = { type: "string" } as const;
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { attack: TEXT, only: TEXT, seed: TEXT },
});
const seed = Number(values.seed ?? 1);
let reported = 0;

function report(what: string, faults: string[]): void {
  const more = faults.length > SHOWN ? ` and ${faults.length - SHOWN} more` : "";
  console.log(faults.length ? `FAIL ${what}: ${faults.slice(0, SHOWN).join(" ")}${more}` : `ok   ${what}`);
  if (faults.length) process.exitCode = 1;
  reported++;
}

for (const { title, attack, proof, faults } of claimsAbout(bossesNamed(positionals), seed)) {
  const isChosen = Number(values.attack ?? attack) === attack && (values.only ?? proof) === proof;
  if (isChosen) report(title, faults());
}
if (reported === 0) report("nothing was proved", ["check --attack and --only"]);
