import { basename } from "node:path";
import { expect, test } from "vitest";
import { json, printed, run, scratch } from "./helpers.ts";

const { file } = scratch();
const moduleOf = (body) =>
  file(`import { humanPilot, pilot, SKILLS } from "softkey-squadron/testing"; ${body}`, "ts");
const PILOTS = moduleOf(`
  export const twin = pilot({ name: "twin", create: (seed) => humanPilot(SKILLS.expert, seed) });
  export const rock = pilot({ name: "rock", create: () => () => ({ dx: 0, dy: 0, fire: false, bomb: false }) });`);
const FLAGS = ["--with", PILOTS, "--wave=crossfire", "--runs=3"];

test("a module's pilots are ranked against the game's, with the same figures on one core as on three", async () => {
  const reports = await json(...FLAGS, "--jobs=1");
  const { twin, expert, rock } = Object.fromEntries(reports.map((report) => [report.pilot, report]));
  expect(reports.map(({ pilot }) => pilot)).toEqual(["rock", "twin", "novice", "regular", "expert"]);
  expect({ ...twin, pilot: "expert" }).toEqual(expert);
  expect(rock.rank).toBe(5);
  expect(await json(...FLAGS, "--jobs=3")).toEqual(reports);
  expect(await printed(...FLAGS, "--pilot=rock,twin", "--jobs=1")).toMatch(/rank.*\ntwin +1 .*\nrock +2 /);
});

test("workers fly a pack's own kinds, tuned, and draw the plot", async () => {
  const flags = ["--file=tests/fixtures/moths.json", "--seconds=8", "--runs=2", "--tune=moth.hp=1,50"];
  expect(await json(...flags, "--jobs=2", "--plot", file("", "svg"))).toEqual(
    await json(...flags, "--jobs=1"),
  );
});

test.each([
  ["create: () => async () => ({ dx: 0, dy: 0 })", 2, /^pilot bad: it cannot be async/],
  ["create: () => () => ({ x: 1, y: 0 })", 1, /^pilot bad: expected it to give \{ dx, dy, .*but got \{"x":1/],
  ["create: () => ({ dx: 1, dy: 0 })", 1, /^pilot bad.create: expected it to give \(world\) => input/],
])("a pilot with %s is refused by name", async (create, jobs, message) => {
  const module = moduleOf(`export const bad = pilot({ name: "bad", ${create} });`);
  await expect(
    run("--with", module, "--wave=scouts", "--pilot=bad", "--runs=4", `--jobs=${jobs}`),
  ).rejects.toThrow(message);
});

test("a pilot cannot take the name of one of the game's", async () => {
  const module = moduleOf('export default [pilot({ name: "expert", create: () => null })];');
  await expect(run("--with", module)).rejects.toThrow(/already a pilot named "expert"/);
});

test("a module imports a pattern as Vitest does", async () => {
  const { default: text } = await import("../fixtures/rank-ring.xml?raw");
  const xml = basename(file(text, "xml"));
  const importing = (path) =>
    moduleOf(`import text from "./${path}"; throw new Error(encodeURIComponent(text));`);
  await expect(run("--with", importing(`${xml}?raw`))).rejects.toThrow(encodeURIComponent(text));
  await expect(run("--with", importing(xml))).rejects.toThrow(`import it as "${xml}?raw"`);
});
