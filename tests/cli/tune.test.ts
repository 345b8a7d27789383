import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { readFlags } from "../../src/cli/flags.ts";
import { TARGET_FLAG } from "../../src/cli/target.ts";
import { THRESHOLD_FLAG } from "../../src/cli/threshold.ts";
import { TUNE_FLAG } from "../../src/cli/tune.ts";
import { json, run, scratch } from "./helpers.ts";

const { file } = scratch();
const SNIPING = file('{ name: "sniping", squadrons: [{ at: 0, enemy: "sniper" }] }');
const IDLE = ["--pilot=idle", "--jobs=1", "--runs=1"];
const bulletsOf = ({ mean }, kind) => mean.kinds[kind].bullets;

test("several parameters are tried in every combination, and hp is one of them", async () => {
  const [csv, chart] = [file("", "csv"), file("", "svg")];
  const flags = ["--file", SNIPING, ...IDLE, "--csv", csv, "--chart", chart];
  const reports = await json(...flags, "--tune", "meanDelay=1,3", "--tune", "hp=1,500");
  expect(reports.map(({ settings, mean }) => [...settings.map(({ value }) => value), mean.killed])).toEqual([
    [1, 1, 1],
    [1, 500, 0],
    [3, 1, 1],
    [3, 500, 0],
  ]);
  expect(reports[1].mean.bullets).toBeGreaterThan(reports[3].mean.bullets);
  expect(readFileSync(csv, "utf8")).toMatch(/^pilot,value,value2,seed,.*\r\nidle,3,500,1,/s);
  expect(readFileSync(chart, "utf8")).toMatch(/>idle hp=1<.*>idle hp=500</s);
  expect(await json(...flags, "--tune", "meanDelay=1,3,hp=1,500")).toEqual(reports);
});

test("a stage is tuned in its place in the campaign", async () => {
  const flags = ["--stage=2", "--seconds=40", ...IDLE];
  const [same, tough] = await json(...flags, "--tune", "hp=100%,900%");
  expect(same.runs).toEqual((await json(...flags)).runs);
  expect(tough.mean.killed).toBeLessThan(same.mean.killed);
  const [quick, slow] = await json(...flags, "--ghost", "--no-fire", "--tune", "meanDelay=1,6");
  expect(quick.mean.bullets).toBeGreaterThan(1.5 * slow.mean.bullets);
});

test("a boss is tuned too, though no wave brings it", async () => {
  const module = file(
    `import { attack, boss, guns, moves } from "softkey-squadron/ai";
     const one = attack({ name: "one", title: "One", does: [guns.single({ deviation: 0 })] });
     export const crow = boss({ name: "crow", hp: 900, size: [40, 40], habits: [moves.sway()], attacks: [one] });`,
    "ts",
  );
  const flags = ["--with", module, "--boss=crow", "--seconds=20", "--ghost", ...IDLE];
  const [quick, slow] = await json(...flags, "--tune", "crow.meanDelay=1,4");
  expect(bulletsOf(quick, "crow")).toBeGreaterThan(2 * bulletsOf(slow, "crow"));
});

const SEARCH = [
  "--file",
  SNIPING,
  "--pilot=idle",
  "--no-fire",
  "--jobs=1",
  "--runs=4",
  "--tune=meanDelay=0.5..6",
];

test("--target finds a value between those of the grid, and checks it on fresh seeds", async () => {
  const { reached, nearest, check, reports } = await json(...SEARCH, "--target", "bullets=12");
  const [{ value }] = nearest.settings;
  expect([reached, reports.slice(0, 5).some(({ tune }) => tune.value === value)]).toEqual([true, false]);
  expect(Math.abs(nearest.mean - 12)).toBeLessThan(1);
  const fresh = await json(...SEARCH.slice(0, -1), `--tune=meanDelay=${value}`, "--seed=5");
  expect(check.mean).toBe(fresh.mean.bullets);
});

test("a target that no value gives is said to be missed", async () => {
  expect(await run(...SEARCH, "--target", "hits=90")).toMatchObject({
    status: 2,
    out: expect.stringMatching(/No values gave hits=90. The nearest is meanDelay=0.5: /),
  });
});

const tuningsIn = (text) => readFlags(["--tune", text], { tune: TUNE_FLAG }).tune;

test.each([
  ["hp=50%,200%", [50, 200], true],
  ["hp=50%..150%:50%", [50, 100, 150], true],
  ["hp=50%..150%:50", [50, 100, 150], true],
  [" hp = 2, 50 ", [2, 50], false],
  ["hp=1 .. 3 : 1", [1, 2, 3], false],
])("--tune %s means what it says", (text, values, isPercent) => {
  expect(tuningsIn(text)).toMatchObject([{ parameter: "hp", values, isPercent }]);
});

test.each(["hp=50%,2", "hp=2,50%", "hp=2..50%", "hp=10..90:20%"])("--tune %s mixes two units", (text) => {
  expect(() => tuningsIn(text)).toThrow(`--tune: ${text} mixes percentages with plain numbers`);
});

test.each(["hp=5%0", "hp=%50", "hp=50%%", "speed=60 90", "hp=1 .5", "hp=1. 5", "speed=0...5"])(
  "--tune %s is refused",
  (text) => {
    expect(() => tuningsIn(text)).toThrow(`but got "${text}"`);
  },
);

test("a space does not join two numbers in a target or a limit", () => {
  const flags = { target: TARGET_FLAG, "fail-if": THRESHOLD_FLAG };
  expect(() => readFlags(["--target", "hits=1 5"], flags)).toThrow('but got "hits=1 5"');
  expect(() => readFlags(["--fail-if", "hits>1 5"], flags)).toThrow('but got "hits>1 5"');
  expect(readFlags(["--fail-if", "hits > 1.5, won < 1"], flags)["fail-if"]).toHaveLength(2);
});
