/** What a failed test says, read from a real run of Vitest. */
import { execFile } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { scratch } from "../cli/helpers.ts";

const { folder, file } = scratch();
const reporter = file(
  `export default class { onTestCaseResult(test) { console.log(JSON.stringify([test.name, test.result().errors[0].message])); } }`,
  "mjs",
);
let messages = {};

beforeAll(async () => {
  const config = resolve("tests/testing/failing/vitest.config.ts");
  const args = [resolve("node_modules/vitest/vitest.mjs"), "run", "--config", config, "--reporter", reporter];
  const output = await new Promise((done) =>
    execFile(process.execPath, args, { cwd: folder }, (_, out) => done(out)),
  );
  messages = Object.fromEntries(output.match(/^\[".*/gm).map(JSON.parse));
}, 300_000);

const flightsIn = (name) => [...messages[name].matchAll(/spawned at \((\d+),/g)].map(([, x]) => Number(x));

test("a failed property explains its counterexample, and no flight that passed", () => {
  expect(messages.property).toContain("Counterexample: [151]");
  expect(flightsIn("property")).toEqual([151]);
});

test("one that fails with no assertion explains no flight, as it cannot know which", () => {
  expect(flightsIn("predicate")).toEqual([]);
  expect(messages.predicate).toContain("check it with expect()");
});

test("a test explains all its own flights, and none of another's that runs beside it", () => {
  expect(["two flights", "concurrent 30", "concurrent 40"].map(flightsIn)).toEqual([[10, 20], [30], [40]]);
});

test("a matcher says what it found, with links and a plot", () => {
  expect(messages.matcher).toMatch(/^expected it to pass the audit.*SAFE SPOTS.*#flight=.*EXPLOITS/s);
  const plot = join(folder, /Plot: (.*)/.exec(messages.matcher)[1]);
  expect(existsSync(plot) && readFileSync(plot, "utf8")).toMatch(/^<svg/);
});
