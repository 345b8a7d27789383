import { execSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join, resolve } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import project from "../../package.json" with { type: "json" };

// npx makes the file executable only when it first links a checkout, and each build writes a new one.
test.skipIf(process.platform === "win32")("a build of the package leaves the command executable", () => {
  const folder = mkdtempSync(join(tmpdir(), "package-script-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const config = {
    compilerOptions: { rootDir: "../../src", outDir: "../../lib", types: [] },
    include: ["../../src"],
  };
  for (const part of ["src/cli", "scripts/build"]) mkdirSync(join(folder, part), { recursive: true });
  writeFileSync(join(folder, "src/cli/main.ts"), "export {};\n");
  writeFileSync(join(folder, "scripts/build/tsconfig.package.json"), JSON.stringify(config));

  const env = { ...process.env, PATH: resolve("node_modules/.bin") + delimiter + process.env.PATH };
  execSync(project.scripts["build:package"], { cwd: folder, env, stdio: "pipe" });

  expect(statSync(join(folder, project.bin["softkey-squadron"])).mode & 0o111).toBe(0o111);
});
