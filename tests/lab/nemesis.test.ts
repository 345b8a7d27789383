import { createWorld, nemesisOf } from "softkey-squadron";
import { describe, expect, test } from "vitest";
import { draftOf } from "../../src/lab/editor/draft.ts";
import { withoutEnemy, withoutWave } from "../../src/lab/editor/pack-edits.ts";
import { withSquadron } from "../../src/lab/editor/wave-edits.ts";
import { nemesisLink } from "../../src/lab/nemesis/link.ts";
import { pedigreeOf } from "../../src/lab/nemesis/pedigree.ts";
import { heredityOf, summaryOf } from "../../src/lab/nemesis/traits.ts";
import { linkTo, readCode } from "../../src/lab/share/pack-io.ts";
import { linkIn } from "../../src/platform/links.ts";
import { MAX_LINK_LENGTH } from "../../src/replay/challenge.ts";
import { founders } from "../../src/sim/arms-race/breeding/breed.ts";
import { planeOf } from "../../src/sim/arms-race/breeding/kinds.ts";
import { GUN_NAMES, GUNS } from "../../src/sim/arms-race/breeding/parts.ts";
import { buildPack } from "../../src/sim/tooling.ts";
import { openLab } from "./helpers.ts";

const enemy = (name, mind, gun, aim) => ({ ...planeOf({ mind, gun, aim }, 1), name, title: name });
const wave = (name, squadron) => ({
  name,
  squadrons: [{ at: 0, enemy: name, count: 3, lane: 2, ...squadron }],
});

const FAMILY = {
  version: 2,
  name: "Child",
  enemies: [
    enemy("Child", "sentry", "fan", "player"),
    enemy("Mother", "sentry", "cannon", "straight"),
    enemy("Father", "dodger", "fan", "straight"),
  ],
  waves: [wave("Child", { behind: true }), wave("Mother"), wave("Father", { lane: 6 })],
  family: [
    { wave: "Child", round: 3, parents: ["Mother", "Father"] },
    { wave: "Mother", round: 2, parents: ["Father"] },
    { wave: "Father", round: 1, parents: [] },
  ],
};

test("a relative is told by what each parent gave it, and by what is new", () => {
  expect(heredityOf(FAMILY, FAMILY.family[0])).toEqual({
    inherited: [
      { parent: "Mother", traits: FAMILY.enemies[1].thinks },
      { parent: "Father", traits: "Fires a fan." },
    ],
    novel: "Aims at you. Comes from behind.",
  });
});

test("every gun and aim that is bred has words of its own", () => {
  const summaries = GUN_NAMES.flatMap((gun) =>
    GUNS[gun].aims.map((aim) =>
      summaryOf({ ...FAMILY, enemies: [enemy("Child", "sentry", gun, aim)] }, "Child"),
    ),
  );
  expect(new Set(summaries).size).toBe(summaries.length);
  for (const summary of summaries) expect(summary).toMatch(/Fires .*\. .*[Aa]im/);
});

test("a forebear on both sides of the tree is shown once", () => {
  expect([...pedigreeOf(FAMILY.family)].map(([{ wave }, depth]) => `${depth} ${wave}`)).toEqual([
    "0 Child",
    "1 Mother",
    "2 Father",
  ]);
});

test.each([
  [{ wave: "Uncle" }, 'family[1].wave: the pack has no wave named "Uncle"'],
  [{ parents: ["Child"] }, 'family[1].parents: the family has no wave named "Child" before round 2'],
  [{ wave: "Father" }, 'family: two are named "Father"'],
])("a family with %j is refused", (change, message) => {
  const family = [{ ...FAMILY.family[0], parents: [] }, { ...FAMILY.family[1], ...change }, FAMILY.family[2]];
  expect(() => draftOf({ ...FAMILY, family })).toThrow(message);
});

describe("editing", () => {
  test("a wave or an enemy keeps the family, in the player's own copy", async () => {
    const { lab, store } = await openLab();
    const { editor } = lab;
    lab.load(draftOf(FAMILY));
    expect(store.save.waves).toEqual([]);
    editor.editWave(withSquadron(editor.draft.wave, { at: 1, enemy: "gnat" }));
    editor.edit(withoutEnemy(editor.draft, editor.bundle.kinds, 1));
    expect(JSON.parse(store.save.waves[0].pack).family).toEqual(FAMILY.family);
    expect(heredityOf(editor.draft.pack, FAMILY.family[1]).novel).toBe("");
  });

  test("a forebear's wave away takes it out of the family, and the nemesis's drops the family", () => {
    const [child, mother] = FAMILY.waves.map((each) => withoutWave(FAMILY, each));
    for (const pack of [child, mother]) expect(() => buildPack(pack)).not.toThrow();
    expect(child.family).toBeUndefined();
    expect(mother.family).toEqual([{ ...FAMILY.family[0], parents: ["Father"] }, FAMILY.family[2]]);
  });
});

test("a link that would be too long loses its furthest forebears, and none of the fight", async () => {
  const page = "https://example.test/games/softkey-squadron/";
  const world = createWorld({ mode: "endless", level: "normal", seed: 1 });
  const line = [...founders(1, 1), ...founders(2, 1)].map((design, id) => ({
    ...design,
    id,
    round: 20 - id,
    parents: [id + 1],
  }));
  Object.assign(world.race, { population: line.slice(0, 1), ancestors: line.slice(1) });
  const pack = nemesisOf(world);
  expect((await linkTo("nemesis", pack, page)).length).toBeGreaterThan(MAX_LINK_LENGTH);
  const link = await nemesisLink(pack, `${page}?debug`);
  expect(link.length).toBeLessThanOrEqual(MAX_LINK_LENGTH);
  const { type, code } = linkIn(`Beat this!\n${link}.`);
  const sent = draftOf(await readCode(code)).pack;
  expect([type, sent.stages, sent.threat]).toEqual(["nemesis", pack.stages, pack.threat]);
  expect(pack.waves).toEqual(expect.arrayContaining(sent.waves));
  expect(pack.enemies).toEqual(
    expect.arrayContaining(sent.enemies.map((each) => expect.objectContaining(each))),
  );
});
