/** What a new checkout needs in order to install, lint and publish. */
import { execFileSync } from "node:child_process";
import { copyFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { satisfies } from "semver";
import { expect, onTestFinished, test } from "vitest";
import project from "../package.json" with { type: "json" };
import lock from "../package-lock.json" with { type: "json" };
import { range } from "../src/sim/math/lists.ts";

const text = (path) => readFileSync(path, "utf8");

test("`engines` allows exactly the versions of Node that every locked package does", () => {
  const needs = Object.entries(lock.packages)
    .filter(([path, { optional }]) => path && !optional)
    .map(([, { engines }]) => engines?.node ?? "*");
  const versions = range(40).flatMap((major) => range(30).map((minor) => `${major}.${minor}.0`));
  const allowedBy = (ranges) =>
    versions.filter((version) => ranges.every((each) => satisfies(version, each)));
  expect(allowedBy([project.engines.node])).toEqual(allowedBy([...new Set(needs)]));
});

test("the README names the same versions of Node", () => {
  const named = /With Node (.*):/.exec(text("README.md"))[1].match(/\d+(\.\d+)?/g);
  expect(named).toEqual(project.engines.node.replaceAll(".0", "").match(/[\d.]+/g));
});

test("Git checks text out with LF even where it is set to use CRLF", () => {
  const folder = mkdtempSync(join(tmpdir(), "checkout-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  // Inside a Git hook, the GIT_ variables would point these commands at the project's own repository.
  const env = { PATH: process.env.PATH };
  const git = (...args) =>
    execFileSync("git", ["-c", "core.autocrlf=true", ...args], { cwd: folder, env, stdio: "pipe" });
  copyFileSync(".gitattributes", join(folder, ".gitattributes"));
  writeFileSync(join(folder, "source.ts"), "one\ntwo\n");
  git("init");
  git("add", ".");
  git("checkout-index", "--all", "--prefix=out/");
  expect(text(join(folder, "out/source.ts"))).toBe("one\ntwo\n");
});

test("the Pages workflow uses no action that runs on Node 20", () => {
  const firstOnNode24 = {
    checkout: 5,
    "setup-node": 5,
    "configure-pages": 6,
    "upload-pages-artifact": 5,
    "deploy-pages": 5,
  };
  const used = [...text(".github/workflows/pages.yml").matchAll(/uses: actions\/(.+)@v(\d+)/g)];
  expect(used.filter(([, name, major]) => major >= firstOnNode24[name]).map(([, name]) => name)).toEqual(
    Object.keys(firstOnNode24),
  );
});
