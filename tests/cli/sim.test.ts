import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fly } from "softkey-squadron/testing";
import { expect, test } from "vitest";
import { UsageError } from "../../src/cli/errors.ts";
import { sim } from "../../src/cli/sim.ts";
import { json, printed, scratch } from "./helpers.ts";

const AMBUSH = readFileSync(new URL("../fixtures/ambush.json", import.meta.url), "utf8");
const { folder, file } = scratch();

test("it reports what the test kit finds, with the next seed for each run", async () => {
  const report = await json(
    "--file",
    file(AMBUSH),
    "--pilot=novice",
    "--level",
    "ace",
    "--seed",
    "8",
    "--runs",
    "2",
  );
  const flights = [8, 9].map((seed) => fly(JSON.parse(AMBUSH), { pilot: "novice", level: "ace", seed }));
  expect(report.runs).toMatchObject(
    flights.map(({ world, enemies }) => ({
      seed: world.seed,
      score: world.score,
      spawned: 10,
      killed: enemies.filter(({ fate }) => fate === "killed").length,
      kinds: { scout: { spawned: 5 }, dodger: { spawned: 1 }, gnat: { spawned: 4 } },
    })),
  );
  expect(report.mean.score).toBe((flights[0].world.score + flights[1].world.score) / 2);
});

test.each([
  [["--wave", "red-flag"], { subject: "red-flag", runs: [{ result: "over" }] }],
  [["--enemy", "hunter", "--threat", "0.9"], { runs: [{ threat: 0.9, kinds: { hunter: { spawned: 1 } } }] }],
  [["--stage", "3", "--seconds", "10"], { runs: [{ result: "stopped", stage: 3, seconds: 10 }] }],
  [["--campaign", "--pilot", "idle", "--level", "ace"], { subject: "campaign", runs: [{ result: "lost" }] }],
])("%j", async (args, report) => {
  expect(await json(...args)).toMatchObject(report);
});

test("the table has a row for each run, their mean, and a row for each kind", async () => {
  expect(await printed("--file", file(AMBUSH), "--runs", "2")).toMatch(
    /^ambush: regular.*\n\nseed +result .*\n1 +over .*\n2 +over .*\nmean .*\n\nenemy .*\nscout +5 .*\ndodger +1 .*\ngnat +4 .*$/,
  );
});

test("--list and --help name what there is", async () => {
  expect(await printed("--list")).toMatch(/red-flag.*throne-guard.*hunter.*sandbagger/s);
  expect(await printed("--help")).toMatch(/--wave NAME.*--runs N.*--plot FILE/s);
});

test("--plot writes a picture", async () => {
  const path = file("");
  await printed("--wave", "red-flag", "--plot", path);
  expect(readFileSync(path, "utf8")).toMatch(/^<svg .*flagged gnat.*<\/svg>\n$/s);
});

test("a file with a byte-order mark, CRLF, comments and trailing commas flies the same", async () => {
  const typed = `\uFEFF// Mine\n${AMBUSH.replace('"power" }', '"power", /* at last */ },')}`.replaceAll(
    "\n",
    "\r\n",
  );
  expect(await json("--file", file(typed))).toEqual(await json("--file", file(AMBUSH)));
});

const squadrons = (...list) => file(JSON.stringify({ name: "bad", squadrons: list }));
const crowd = Array(41).fill({ at: 0, enemy: "gnat", count: 50 });

test.each([
  [["--pilots", "expert"], /^--pilots: unknown flag; expected one of --wave, .*--pilot, /],
  [["expert"], /^"expert": unknown flag/],
  [["--constructor"], /^--constructor: unknown flag/],
  [["--pilot", "ace"], /^--pilot: expected one of novice, regular, .*but got "ace"$/],
  [["--level"], /^--level: expected one of easy, normal, hard, ace, but got nothing$/],
  [["--plot", "--json"], /^--plot: expected a file's path/],
  [["--json=no"], /^--json: expected no value/],
  [["--wave", "nope"], /^--wave: expected one of first-contact, /],
  [["--stage", "6"], /^--stage: expected a whole number from 1 to 5/],
  [["--runs", "1.5"], /^--runs: expected a whole number from 1 to/],
  [["--seed", "1", "--seed", "2"], /^--seed: given twice/],
  [["--stage", "1", "--campaign"], /^--stage, --campaign: expected only one/],
  [["--file", join(folder, "absent")], /^--file: .*no such file/],
  [["--file", folder], /^--file: .*directory/],
  [["--wave", "scouts", "--plot", join(folder, "absent/plot.svg")], /^--plot: .*no such file/],
  [["--file", file("{ name: ")], /json: not valid JSON.* at 1:9$/],
  [["--file", file(Buffer.from(AMBUSH, "utf16le"))], /save it as UTF-8$/],
  [["--file", file(`${AMBUSH}//${"é".repeat(140_000)}`)], /over 256 KB$/],
  [["--file", file(`{ name: ${"[".repeat(100_000)}${"]".repeat(100_000)} }`)], /json: name: expected text/],
  [["--file", squadrons({ at: 0, enemy: "gant" })], /squadrons\[0\]\.enemy: expected one of .*gnat/],
  [
    ["--file", squadrons({ at: 0, enemy: "gnat", minThreat: 0.8, maxThreat: 0.2 })],
    /minThreat: expected at most/,
  ],
  [["--file", squadrons(...crowd)], /2050 spawns are more than the limit of 2000$/],
])("mistake %# is one line that names the cause", async (args, message) => {
  const error = await printed(...args).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(UsageError);
  expect(error.message).toMatch(message);
  expect(error.message).not.toContain("\n");
});

const POD = `<bulletml><action label="top"><fire><bullet><action>
  <wait>30</wait><repeat><times>6</times><action><fire><direction type="sequence">60</direction><bullet/></fire></action></repeat><vanish/>
</action></bullet></fire></action></bulletml>`;

test.each([
  ["UTF-8", POD],
  ["UTF-16", Buffer.from(`\uFEFF${POD}`, "utf16le")],
])("a BulletML file in %s is flown against, and drawn", async (_, content) => {
  const svg = join(folder, "pattern.svg");
  const { runs } = await json("--file", file(content, "xml"), "--plot", svg, "--pilot=idle", "--seconds=8");
  expect(runs[0].kinds.pattern.strikes).toBeGreaterThan(0);
  expect(readFileSync(svg, "utf8")).toMatch(/the paths of 7 bullets.*>small<.*>pod<.*6 bullets at 2 s/s);
});

test("a broken BulletML file gets one line", async () => {
  const path = file(POD.replace("30", "3 0"), "xml");
  const line = `${path}: <wait> on line 2: expected an operator in "3 0", but found "0"`;
  await expect(sim(["--file", path])).rejects.toEqual(new UsageError(line));
});
