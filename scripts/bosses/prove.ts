/** `npm run prove -- [BOSS…] [--attack N] [--only follow|seats|oracle] [--seed N]` */
import { parseArgs } from "node:util";
import { bossesNamed } from "./fights.ts";
import { oracleFaults, safeFollowers, safeSeats } from "./proofs.ts";

const PROOFS = Object.entries({ follow: safeFollowers, seats: safeSeats, oracle: oracleFaults });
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

for (const { name: boss, attacks } of bossesNamed(positionals)) {
  for (const [index, { name, mounts }] of attacks.entries()) {
    const attack = index + 1;
    if (values.attack && Number(values.attack) !== attack) continue;
    for (const [proof, faultsOf] of PROOFS.filter(([each]) => each === (values.only ?? each))) {
      for (const stripped of mounts.length ? [false, true] : [false]) {
        report(
          `${boss} ${attack} ${name}${stripped ? ", no parts" : ""}: ${proof}`,
          faultsOf({ boss, attack, stripped, seed }),
        );
      }
    }
  }
}
if (reported === 0) report("nothing was proved", ["check --attack and --only"]);
