import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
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
