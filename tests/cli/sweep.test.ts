import { readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { fly } from "softkey-squadron/testing";
import { expect, test } from "vitest";
import { marginOf } from "../../src/cli/statistics.ts";
import { json, printed, run, scratch } from "./helpers.ts";

const { folder, file } = scratch();
const sniping = (tune) => ({ name: "<b>&sniping", squadrons: [{ at: 0, enemy: "sniper", tune }] });
const SNIPING = file(JSON.stringify(sniping()));
const SWEEP = [
  "--file",
  SNIPING,
  "--tune",
  "meanDelay=1..3:1",
  "--pilot",
  "idle,novice",
  "--runs",
  "3",
  "--no-fire",
];

test("a sweep flies every pilot at every value, as the test kit would", async () => {
  const reports = await json(...SWEEP);
  expect(reports.map(({ pilot, tune }) => `${pilot} ${tune.value}`)).toEqual(
    ["idle", "novice"].flatMap((pilot) => [1, 2, 3].map((value) => `${pilot} ${value}`)),
  );
  const { shots, seconds } = fly(sniping({ meanDelay: 3 }), { pilot: "novice", fire: false, seed: 2 });
  expect(reports[5].runs[1]).toMatchObject({
    bullets: shots.length,
    seconds: expect.closeTo(seconds, 1),
    killed: 0,
  });
  expect(reports[0].mean.bullets).toBeGreaterThan(reports[2].mean.bullets);
});

test("it prints intervals, and writes a CSV and a chart", async () => {
  const [csv, svg] = [file("", "csv"), file("", "svg")];
  expect(await printed(...SWEEP, "--csv", csv, "--chart", svg)).toMatch(/\nidle +1 +[\d.]+ ± [\d.]+ /);
  const rows = readFileSync(csv, "utf8").trim().split("\r\n");
  expect([rows.length, rows[0], rows[1]]).toEqual([
    19,
    expect.stringMatching(/^pilot,value,seed,/),
    expect.stringMatching(/^idle,1,1,over,/),
  ]);
  expect(readFileSync(svg, "utf8")).toMatch(/&#60;b&#62;&#38;sniping.*>meanDelay<.*>idle<.*>novice</s);
});

test.each([
  ["minDelay=0.1..0.3:0.1", [0.1, 0.2, 0.3]],
  ["sniper.meanDelay=1..3", [1, 1.5, 2, 2.5, 3]],
  ["meanDelay = 3, 1", [1, 3]],
])("--tune %s", async (tune, values) => {
  const reports = await json("--file", SNIPING, "--tune", tune, "--runs=1", "--seconds=0.1");
  expect(reports.map((report) => report.tune.value)).toEqual(values);
});

test("the interval is Student's", () => {
  // Both have a standard error of 1.
  expect(marginOf([0, 2])).toBeCloseTo(12.71);
  expect(marginOf(Array.from({ length: 10 }, (_, index) => 6 * (index % 2)))).toBeCloseTo(2.262, 1);
});

test("a noisy mean comes with a warning", async () => {
  expect((await run("--wave", "crossfire", "--runs", "5", "--pilot", "novice")).err).toMatch(
    /Hits are noisy: .* --runs/,
  );
});

test("--fail-if fails only past its limit, and --ghost takes no hits", async () => {
  const sitting = ["--file", SNIPING, "--pilot", "idle", "--no-fire", "--fail-if", "hits > 0"];
  expect(await run(...sitting)).toMatchObject({
    status: 2,
    err: expect.stringMatching(/^Failed: hits \d+ > 0, for the idle pilot$/),
  });
  expect(await run(...sitting, "--ghost")).toMatchObject({ status: 0, err: "" });
});

test("a field that does nothing is named", async () => {
  const { err } = await run(
    "--file",
    file('{ name: "x", squadrons: [{ at: 0, enemy: "bomber", chasers: 1 }] }'),
  );
  expect(err).toBe("Warning: squadrons[0].chasers does nothing, since bomber cannot chase");
});

test("the game's own stage draws no warning, though the ends of its open gates stay off screen", () => {
  // On this seed the pilot takes the trench.
  const flight = fly({ stage: 5 }, { pilot: "expert", seed: 3 });
  expect(flight.events).toContainEqual(
    expect.objectContaining({ type: "escape", kind: "gate", seen: false }),
  );
  expect(flight.warnings).toEqual([]);
});

test("no output overwrites an input, even through a link", async () => {
  const link = join(folder, "link.svg");
  symlinkSync(SNIPING, link);
  for (const flag of ["--plot", "--csv", "--chart"])
    await expect(run("--file", SNIPING, flag, link)).rejects.toThrow(/is also the --file file/);
  expect(JSON.parse(readFileSync(SNIPING, "utf8"))).toEqual(sniping());
});

test.each([
  [
    ["--enemy", "sniper", "--tune", "sped=1..2"],
    /^--tune: no enemy here has "sped"; expected one of sniper\./,
  ],
  [["--enemy", "sniper", "--tune", "meanDelay=1..900"], /^--tune: meanDelay: expected a number from/],
  [["--tune", "speed=9..1"], /^--tune: expected NAME=FROM..TO/],
  [["--tune", "speed=0..1000:0.001"], /at most 50 values/],
  [["--enemy", "sniper", "--tune", "meanDelay=50%,90%"], /only hp takes percentages/],
  [["--enemy", "sniper", "--tune", "hp=0,1"], /^--tune: hp: expected a number from 1/],
  [["--tune", "hp=1,2", "--tune", "hp=3,4"], /hp is given twice/],
  [["--tune", "hp=1..40:1,speed=1..40:1"], /at most 500 combinations, but got 1600/],
  [["--target", "hits=1"], /^--target: expected --tune as well/],
  [["--target", "constructor"], /^--target: expected gentle/],
  [["--attack", "1"], /expected --boss as well/],
  [["--boss", "pelican", "--attack", "9"], /pelican has 2, but got 9/],
  [["--fail-if", "hits"], /^--fail-if: expected a rule in quotes/],
  [["--pilot", "novice,ace"], /^--pilot: expected one of/],
])("%j is refused", async (args, message) => {
  await expect(run(...args)).rejects.toThrow(message);
});
