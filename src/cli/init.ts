/** `init DIR`: copies template/ into a new project. */
import { execSync } from "node:child_process";
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileError, UsageError } from "./errors.ts";
import { ROOT } from "./files.ts";
import { asJson } from "./print.ts";

const HELP = `Usage: softkey-squadron init DIR

Makes a small project with an enemy, a wave and a passing Vitest test. It overwrites nothing.`;

const TEMPLATE = join(ROOT, "template");

/** The project depends on a copy of this very package, since it is in no registry. */
const TARBALL = "softkey-squadron.tgz";

/** Packs a copy that has no scripts, because `npm pack` would otherwise try to build it again. */
function tarball(): Buffer {
  const {
    scripts: _,
    devDependencies: __,
    ...manifest
  } = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));
  const folder = mkdtempSync(join(tmpdir(), "softkey-squadron-"));
  try {
    for (const part of [...manifest.files, "README.md", "LICENSE"])
      cpSync(join(ROOT, part), join(folder, part), { recursive: true });
    writeFileSync(join(folder, "package.json"), `${asJson(manifest)}\n`);
    execSync("npm pack", { cwd: folder, stdio: "pipe" });
    return readFileSync(join(folder, `${manifest.name}-${manifest.version}.tgz`));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** By name. npm leaves a `.gitignore` out of a package, so the template's has no dot. */
const projectFiles = (): [string, Buffer][] => [
  ...readdirSync(TEMPLATE).map((name): [string, Buffer] => [
    name.replace(/^gitignore$/, ".gitignore"),
    readFileSync(join(TEMPLATE, name)),
  ]),
  [TARBALL, tarball()],
];

export function init(args: string[]): void {
  const [folder] = args;
  if (args.includes("--help")) {
    console.log(HELP);
    return;
  }
  if (!folder || folder.startsWith("-") || args.length > 1)
    throw new UsageError(
      `init: expected one folder, but got ${args.length > 0 ? JSON.stringify(args.join(" ")) : "none"}`,
    );
  const files = projectFiles();
  const taken = files.map(([name]) => name).filter((name) => existsSync(join(folder, name)));
  if (taken.length > 0)
    throw new UsageError(
      `init: ${JSON.stringify(folder)} already has ${taken.join(", ")}; choose a new folder`,
    );
  try {
    mkdirSync(folder, { recursive: true });
    for (const [name, bytes] of files) writeFileSync(join(folder, name), bytes);
  } catch (error) {
    throw fileError("init", folder, error);
  }
  console.log(`Made a project in ${folder}. In that folder:

  npm install
  npm test            Flies the enemy in enemies.ts, and checks what it did
  npm run typecheck   Checks the types
  npm start           Opens it in the lab, and reloads it when you save
  npm run build       Makes a site in site/ that installs on a phone`);
}
