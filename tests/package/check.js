/**
 * `npm run test:package`: installs the package outside the checkout and uses it as a stranger would.
 * It installs what `npm pack` makes or, given one, another source such as `git+file:///path/to/checkout`.
 */
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { addressOf } from "./address.js";
import { checkNewProject } from "./new-project.js";

const root = fileURLToPath(new URL("../..", import.meta.url));
const { name, version, devDependencies } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
const project = mkdtempSync(join(tmpdir(), "package-"));
process.on("exit", () => rmSync(project, { recursive: true }));

const bin = (command) => join(project, "node_modules/.bin", command);
const run = (command, args, cwd = project) => execFileSync(command, args, { cwd, stdio: "inherit" });

function pack() {
  run("npm", ["pack", "--loglevel=warn", "--pack-destination", project], root);
  return `./${name}-${version}.tgz`;
}

function install(source) {
  cpSync(join(root, "tests/package/consumer"), project, { recursive: true });
  writeFileSync(join(project, "package.json"), JSON.stringify({ private: true, type: "module" }));
  const tools = ["vitest", "typescript", "@types/node"].map((tool) => `${tool}@${devDependencies[tool]}`);
  run("npm", ["install", "--allow-git=all", "--no-audit", "--no-fund", source, ...tools]);
}

async function checkServing() {
  const server = spawn(bin(name), ["--port", "0"], { cwd: project, stdio: ["ignore", "pipe", "inherit"] });
  try {
    const address = await addressOf(server);
    const get = async (path) => {
      const response = await fetch(address + path);
      assert.equal(response.status, 200, path);
      return response.text();
    };
    const page = await get("");
    const precached = [...(await get("sw.js")).matchAll(/"?url"?:"([^"]+)"/g)].map(([, path]) => path);
    const linked = [...page.matchAll(/(?:src|href)="(?:\.\/)?([^"]+)"/g)].map(([, path]) => path);
    assert(
      linked.some((path) => path.endsWith(".js")),
      "The page loads no script",
    );
    for (const path of linked) assert(precached.includes(path), `${path} is not precached`);
    const { icons, screenshots } = JSON.parse(await get("manifest.webmanifest"));
    await Promise.all([...precached, ...[...icons, ...screenshots].map(({ src }) => src)].map(get));
  } finally {
    server.kill();
  }
}

function checkSim() {
  const output = execFileSync(bin(name), [
    "sim",
    "--file",
    join(root, "tests/fixtures/ambush.json"),
    "--json",
  ]);
  assert.equal(JSON.parse(output).runs[0].spawned, 10);

  cpSync(join(root, "tests/testing/examples/pilots.ts"), join(project, "pilots.ts"));
  const ranked = (jobs) =>
    execFileSync(bin(name), ["sim", "--with=pilots.ts", "--wave=crossfire", "--runs=4", `--jobs=${jobs}`], {
      cwd: project,
      encoding: "utf8",
    });
  assert.match(ranked(2), /\ncrab +\d /);
  assert.equal(ranked(2), ranked(1));
}

/** The commands in the docs of release 0.1.0. */
function checkReleaseCommands() {
  cpSync(join(root, "tests/fixtures/ambush.json"), join(project, "ambush.json"));
  const sim = (flags) =>
    execFileSync(bin(name), ["sim", ...flags.split(" ")], { cwd: project, encoding: "utf8" });
  assert.match(sim("--wave scouts --runs 3"), /scout/);
  sim("--file ambush.json --pilot novice --plot ambush.svg");
  assert.match(readFileSync(join(project, "ambush.svg"), "utf8"), /<svg/);
  assert.match(sim("--stage 2 --pilot expert --level hard --runs 10"), /stage 2/);
  assert.equal(JSON.parse(sim("--campaign --json")).subject, "campaign");
}

install(process.argv[2] ?? pack());
await checkNewProject(bin(name), join(project, "my-enemies"));
checkSim();
checkReleaseCommands();
run(bin("vitest"), ["run", "--exclude", "my-enemies"]);
run(bin("tsc"), [
  "--noEmit",
  "--strict",
  "--skipLibCheck",
  "--module",
  "nodenext",
  "kit.spec.ts",
  "content.spec.ts",
]);
await checkServing();
console.log(
  "The installed package serves the game, runs sim and gives a typed test kit, a content API and a new project",
);
