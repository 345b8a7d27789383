import { expect, test } from "vitest";
import { loadModule } from "../../src/cli/module.ts";
import { contentWith, NO_BUNDLE } from "../../src/lab/editor/draft.ts";
import { selfContained } from "../../src/lab/share/self-contained.ts";
import { behaviour, boss, enemy, guns, moves } from "../../src/sim/ai/index.ts";
import { nodeTypeOf } from "../../src/sim/formats/node-types.ts";
import { NODE_TYPES, readPack } from "../../src/sim/tooling.ts";
import { fly } from "../../src/testing/index.ts";

const body = { hp: 9, size: [20, 20] };
const doing = (name, ...does) => enemy({ ...body, name, mind: { states: { fly: { does } } } });
const KINDS = [
  doing("hive", moves.sway(), guns.summon("bee")),
  doing("bee", moves.tracker({ speed: 70 })),
  doing("wasp", behaviour({ name: "sting", update() {} })()),
  boss({ ...body, name: "queen", attacks: [{ name: "swarm", title: "Swarm", does: [guns.summon("wasp")] }] }),
];
const share = (pack) =>
  selfContained({ name: "Bees", ...pack }, KINDS, contentWith({ ...NO_BUNDLE, kinds: KINDS }));
const waveOf = (kind) => ({ name: "swarm", squadrons: [{ at: 0, enemy: kind }] });

test("a module's enemy of library parts travels with what it brings, and flies the same with no module", () => {
  const { kinds, waves } = readPack(JSON.stringify(share({ waves: [waveOf("hive")] })));
  expect(kinds.map(({ name }) => name)).toEqual(["hive", "bee"]);
  const timeline = fly(waves[0], { kinds, seconds: 8 }).timeline();
  expect(timeline).toContain("bee");
  expect(timeline).toBe(fly(waveOf("hive"), { kinds: KINDS, seconds: 8 }).timeline());
});

test.each([
  ["in a wave", { waves: [waveOf("wasp")] }],
  ["brought by a stage's boss", { stages: [{ title: "Hive", landscape: "city", waves: [], boss: "queen" }] }],
])("an enemy with code of its own, %s, is refused by name", (_, pack) => {
  expect(() => share(pack)).toThrow("Wasp runs your own code");
});

test("library parts are known in a bundled module, which has its own copy of the library", async () => {
  const module = await loadModule("tests/fixtures/apiary.ts");
  const { enemies } = selfContained({ name: "Bees", waves: module.waves }, module.kinds, contentWith(module));
  expect(enemies).toMatchObject([
    { name: "bee", mind: { states: { fly: { does: [{ use: "tree.selector" }] } } } },
  ]);
  for (const type of NODE_TYPES.values()) expect(nodeTypeOf(type.sample)?.use).toBe(type.use);
});
