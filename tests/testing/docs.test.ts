import { existsSync, readFileSync } from "node:fs";
import { basename } from "node:path";
import * as kit from "softkey-squadron/testing";
import { expect, test } from "vitest";
import { DOCS, ENTRIES, fillIn, PAGES, plotOf } from "../../scripts/ai-docs/page.ts";
import { nodesOf } from "../../src/sim/ai/mind.ts";
import { NODE_TYPES } from "../../src/sim/tooling.ts";
import { chaser, crab } from "./examples/pilots.ts";
import { wasp } from "./examples/wasp.ts";
import { wasp as art } from "./examples/wasp-sprite.ts";

const page = PAGES.map((url) => readFileSync(url, "utf8")).join("\n");
const unmentioned = (names) => names.filter((name) => !new RegExp(`\`(\\w+\\.)?${name}[\`(]`).test(page));

test.each(PAGES.map((url) => [basename(url.pathname), readFileSync(url, "utf8")]))(
  "%s matches the behaviours' definitions and the examples that the tests fly (npm run docs:ai)",
  (_name, text) => expect(text).toBe(fillIn(text)),
);

test("the docs describe every behaviour and condition that a pack can name", () => {
  const undescribed = [...NODE_TYPES.values()].filter(({ sample }) => !page.includes(sample.about));
  expect(undescribed.map(({ use }) => use)).toEqual([]);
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

test("docs/pilots.md shows the game's handicaps as they are, and its crab dodges", () => {
  const manual = readFileSync("docs/pilots.md", "utf8");
  const rows = [...manual.matchAll(/^\| `(\w+)` \| .* \| (\S+) \| (\S+) \| (\S+) \|$/gm)];
  expect(rows).toHaveLength(8);
  for (const [, skill, ...values] of rows)
    expect(Object.values(kit.SKILLS).map((each) => `${each[skill]}`.replace("Infinity", "all"))).toEqual(
      values,
    );
  const hitsOf = (pilot) => kit.fly("crossfire", { pilot, fire: false }).hits.length;
  expect(hitsOf(crab)).toBeLessThan(hitsOf(chaser));
});
