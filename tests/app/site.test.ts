import { expect, test } from "vitest";
import { siteOf } from "../../src/app/site.ts";
import { createState } from "../../src/app/state.ts";
import { createPilot } from "../../src/pilots/index.ts";
import { createWorldWith, step } from "../../src/sim/internal.ts";
import { dusk, moth } from "../../template/enemies.ts";
import * as module from "../fixtures/nightfall.ts";
import { createDevice } from "../save/device.ts";
import * as bossOnly from "../testing/examples/condor.ts";

const LONG = { ...module.nightfall, title: "Night ".repeat(30) };

test("each stage keeps its best score, and is cleared only by a win", async () => {
  const device = createDevice();
  const [state, store] = [createState(), await device.open()];
  const site = siteOf("Moths", { ...module, LONG });
  site.keepRecords({ state, store });
  function stop({ content, ...options }, phase, result) {
    state.change({
      phase: "flying",
      run: { world: Object.assign(createWorldWith(content, options), result) },
    });
    state.change({ phase });
  }
  const [first, second] = site.stages.map(({ options }) => options);
  stop(first, "ended", { score: 500, status: "lost" });
  stop(first, "paused", { score: 700 });
  stop(second, "ended", { score: 900, status: "won" });
  stop(second, "ended", { score: 100, status: "lost" });
  stop({ ...first, content: { ...first.content } }, "ended", { score: 9999, status: "won" });

  const reopened = await device.restart();
  expect(reopened.takeWarnings()).toEqual([]);
  const rebuilt = siteOf("Moths", { LONG, ...module });
  expect(rebuilt.stages.map(({ recordIn }) => recordIn(reopened.save))).toEqual([
    { best: 900, cleared: true },
    { best: 700, cleared: false },
  ]);
});

test.each([
  ["Dusk", { dusk, moth }, ["moth", "albatross"]],
  ["Moth", { moth }, ["moth", "albatross"]],
  ["Condor", { ...bossOnly }, ["condor"]],
])("content with no stage is given one, %s, which can be flown to its end", (title, exports, kinds) => {
  const [{ stage, options }] = siteOf("Moths", exports).stages;
  const { content, ...rest } = options;
  const world = createWorldWith(content, { ...rest, debug: { immortal: true } });
  const pilot = createPilot("novice", 1);
  const met = new Set();
  while (world.status === "playing" && world.tick < 20_000) {
    step(world, pilot(world));
    for (const { kind } of world.enemies) met.add(kind);
  }
  expect([stage.title, world.status]).toEqual([title, "won"]);
  expect([...met]).toEqual(expect.arrayContaining(kinds));
});
