import { expect, test } from "vitest";
import { createDesk } from "../../src/lab/scene/desk.ts";
import { withChange, withoutSquadron, withSquadron, withTune } from "../../src/lab/scene/edits.ts";
import { KINDS } from "../../src/sim/content/kinds.ts";
import { showcase } from "../../src/sim/content/showcase.ts";
import { STAGES } from "../../src/sim/content/stages.ts";
import { createDevice } from "../platform/device.ts";
import { benchWith } from "./helpers.ts";

function setUp(subject = "gnat") {
  const device = createDevice();
  const store = device.open();
  const bench = benchWith(subject);
  return { device, store, bench, desk: createDesk(bench, store), wave: bench.scene.wave };
}

test("undo takes back one edit at a time, and a whole drag as one", () => {
  const { bench, desk, wave } = setUp();
  const added = withSquadron(wave, { at: 2, enemy: "scout" });
  desk.edit(added);
  for (const lane of [3, 2, 1]) desk.edit(withChange(added, 1, { lane }), "lane");
  desk.edit(withoutSquadron(bench.scene.wave, 0));
  expect(bench.scene.wave.squadrons).toEqual([{ at: 2, enemy: "scout", lane: 1 }]);
  desk.undo();
  desk.undo();
  expect(bench.scene.wave).toEqual(added);
  desk.undo();
  expect([bench.scene.wave, desk.canUndo]).toEqual([wave, false]);
});

test("kept waves outlast the page, never replace one another, and are all that the lab saves", () => {
  const { device, store, bench, desk, wave } = setUp();
  const before = structuredClone(store.save);
  desk.keep("mine");
  desk.edit(withTune(bench.scene.wave, "gnat", ["slide", 200]));
  desk.open(showcase("hunter"));
  desk.keep("mine");
  desk.keep("yours");
  desk.open(wave);
  desk.keep("mine");
  const { save } = device.open();
  expect(save.waves.map(({ name }) => name)).toEqual(["mine 2", "yours", "mine"]);
  expect(save.waves[2].squadrons[0].tune).toEqual({ slide: 200 });
  expect({ ...save, waves: [] }).toEqual(before);
  desk.discard();
  expect(store.save.waves.map(({ name }) => name)).toEqual(["yours", "mine"]);
});

test("tuning and flying the game's own waves leaves them as they were", () => {
  const before = JSON.stringify([STAGES, KINDS]);
  const { bench, desk, wave } = setUp(STAGES[0].waves[1]);
  desk.edit(withChange(withTune(wave, "gnat", ["slide", 300]), 0, { count: 9 }));
  bench.seek(400);
  expect(JSON.stringify([STAGES, KINDS])).toBe(before);
});

test("an edit past the format's limits is refused, and changes nothing", () => {
  const full = { name: "full", squadrons: Array(40).fill({ at: 9, enemy: "gnat", count: 50 }) };
  const { bench, desk } = setUp(full);
  expect(() => desk.edit(withSquadron(full, { at: 0, enemy: "gnat" }))).toThrow("2001 spawns");
  expect([bench.scene.wave, desk.canUndo]).toEqual([full, false]);
});

test("a formation that becomes another kind leaves behind what only suited the old one", () => {
  const tuned = withTune(showcase("gnat"), "gnat", ["slide", 200]);
  expect(withChange(tuned, 0, { enemy: "turret" }).squadrons[0]).toStrictEqual({
    at: 0,
    enemy: "turret",
    count: 5,
    spacing: 44,
    formation: "line",
  });
});
