import { existsSync, readFileSync } from "node:fs";
import * as kit from "softkey-squadron/testing";
import { expect, test } from "vitest";
import { DOCS, ENTRIES, fillIn, PAGES, plotOf } from "../../scripts/ai-docs/page.ts";
import { nodesOf } from "../../src/sim/ai/mind.ts";
import { allNodesOf } from "../../src/sim/ai/tunables.ts";
import { KINDS } from "../../src/sim/content/index.ts";
import { chaser, crab } from "./examples/pilots.ts";
import { wasp } from "./examples/wasp.ts";
import { wasp as art } from "./examples/wasp-sprite.ts";

const page = PAGES.map((url) => readFileSync(url, "utf8")).join("\n");
const unmentioned = (names) => names.filter((name) => !new RegExp(`\`(\\w+\\.)?${name}[\`(]`).test(page));

test("the AI pages match the behaviours' definitions and their examples (npm run docs:ai)", () => {
  expect(page).toBe(fillIn(page));
});

test("docs/patterns.md shows the boss that the tests fly", () => {
  const read = (path) => readFileSync(new URL(path, import.meta.url), "utf8");
  expect(read("../../docs/patterns.md")).toContain(read("./examples/condor.ts"));
});

test("they describe every behaviour and condition that the game uses", () => {
  const nodes = Object.values(KINDS).flatMap(allNodesOf);
  expect(nodes.filter(({ about }) => !page.includes(about)).map(({ name }) => name)).toEqual([]);
});

test("they name all that the kit offers, and all that a flight holds", () => {
  const flight = kit.fly(kit.place("gnat"), { seconds: 0 });
  const offered = [kit, kit.moves, kit.guns, kit.minds, kit.traits, kit.when, flight, flight.enemy()].flatMap(
    Object.keys,
  );
  expect(unmentioned(offered)).toEqual([]);
});

test.each(ENTRIES)("$title has a plot, of a flight that uses its behaviour", (entry) => {
  expect(existsSync(new URL(plotOf(entry), DOCS))).toBe(true);
  const { enemies, world } = entry.flight();
  const used = enemies.flatMap(({ kind }) => nodesOf(kit.kindIn(world, kind).mind).map(({ name }) => name));
  expect(used).toContain(entry.nodes[0].name);
});

test("the walk-through's sprite renders, at the size of the wasp's hurtbox", () => {
  const reaches = art.pictures.map(({ width, height }) => Math.max(width, height));
  expect(Math.max(...reaches)).toBeGreaterThanOrEqual(2 * wasp.halfWidth);
  expect(Math.max(...reaches)).toBeLessThan(4 * wasp.halfWidth);
});

test("docs/pilots.md shows the pilots that the tests fly, and the game's handicaps as they are", () => {
  const manual = readFileSync("docs/pilots.md", "utf8");
  expect(manual).toContain(readFileSync("tests/testing/examples/pilots.ts", "utf8"));
  const rows = [...manual.matchAll(/^\| `(\w+)` \| .* \| (\S+) \| (\S+) \| (\S+) \|$/gm)];
  expect(rows).toHaveLength(8);
  for (const [, skill, ...values] of rows)
    expect(Object.values(kit.SKILLS).map((each) => `${each[skill]}`.replace("Infinity", "all"))).toEqual(
      values,
    );
  const hitsOf = (pilot) => kit.fly("crossfire", { pilot, fire: false }).hits.length;
  expect(hitsOf(crab)).toBeLessThan(hitsOf(chaser));
});
