/** Follows the docs on trees, blackboards, pilots, the audit and publishing, with one squad, in a project that `init` made. */
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const AIMED = "guns.single({ meanDelay: 0.7 })";
const SCATTERED = "guns.fan({ bullets: 4, spacing: 13, accuracy: 0.6, meanDelay: 0.7, deviation: 0.15 })";

/** Gives the folder of the site that it builds. */
export function checkSquad(folder) {
  function run(line, expectedStatus = 0) {
    const [command, ...args] = line.split(" ");
    const { status, stdout, stderr } = spawnSync(join(folder, "node_modules/.bin", command), args, {
      cwd: folder,
      encoding: "utf8",
    });
    assert.equal(status, expectedStatus, `${line}\n${stdout}${stderr}`);
    return stdout;
  }
  const module = join(folder, "herons.ts");
  copyFileSync(new URL("squad/herons.ts", import.meta.url), module);
  copyFileSync(new URL("squad/herons.spec.ts", import.meta.url), join(folder, "herons.test.ts"));
  run("vitest run herons");

  const ranking = run("softkey-squadron sim --with herons.ts --wave heronry --runs 4");
  for (const name of ["weaver", "novice", "regular", "expert"])
    assert.match(ranking, new RegExp(`\n${name} +\\d `));

  const audit = "softkey-squadron audit --with herons.ts --wave heronry";
  run(audit, 2);
  writeFileSync(module, readFileSync(module, "utf8").replace(AIMED, SCATTERED));
  run(audit);

  run("softkey-squadron build --with herons.ts --out heron-site");
  return join(folder, "heron-site");
}
