import { expect, test } from "vitest";
import { assess } from "../../src/lab/analysis/assessment.ts";
import { draftOf } from "../../src/lab/editor/draft.ts";
import { planOf } from "../../src/lab/sandbox/scene.ts";
import { testFile } from "../../src/lab/share/test-file.ts";
import { pilot } from "../../src/testing/index.ts";
import { openLab } from "./helpers.ts";

/** One plane falls down the left, so the right is safe. */
const LOPSIDED = {
  name: "Lopsided",
  enemies: [
    {
      name: "lefty",
      hp: 500,
      size: [20, 20],
      mind: { states: { fly: { does: [{ use: "moves.fall", speed: 200 }] } } },
    },
  ],
  waves: [{ name: "left", squadrons: [{ at: 0, enemy: "lefty", lane: 1 }] }],
};
const NO_MODULE = { kinds: [], waves: [], stages: [], pilots: [] };
const leftward = pilot({
  name: "leftward",
  create:
    () =>
    ({ player }) => ({ dx: Math.sign(30 - player.x) * 2, dy: 0, fire: true, bomb: false }),
});

test("every seat's flight, opened in the lab, goes as the audit says, and one's own pilot is ranked too", async () => {
  const { lab } = await openLab();
  const { sandbox } = lab;
  lab.load(draftOf(LOPSIDED));
  const found = {};
  assess(planOf(sandbox.scene), sandbox.scene.content, [leftward], (change) => Object.assign(found, change));
  expect(found).toMatchObject({ step: "done", oracle: { beatable: true } });
  expect(found.rating.pilots.at(-1)).toMatchObject({ name: "leftward", unhurt: 0 });

  const row = found.flaws.heatMap.at(-1);
  expect(new Set(row.map(({ safe }) => safe))).toEqual(new Set([true, false]));
  for (const { x, y, safe, flight } of row) {
    lab.watch(flight);
    while (!sandbox.ended) sandbox.advance();
    expect(sandbox.buffer.world.player).toMatchObject({ x, y });
    expect(sandbox.buffer.hits.length === 0).toBe(safe);
  }
  const { x, y } = row.at(-1);
  expect(testFile(sandbox.scene, sandbox.buffer.inputs, LOPSIDED)).toContain(
    `player: ${JSON.stringify({ x, y })}`,
  );
});

test("a module's pilot flies the scene, and gives way to the regular when the module drops it", async () => {
  const { lab } = await openLab();
  lab.editor.useModule({ ...NO_MODULE, pilots: [leftward] });
  lab.sandbox.change({ pilot: "leftward" });
  for (let tick = 0; tick < 60; tick++) lab.sandbox.advance();
  expect(lab.sandbox.buffer.world.player.x).toBe(30);
  lab.editor.useModule(NO_MODULE);
  expect(lab.sandbox.scene.pilot).toBe("regular");
});

test("a pilot that throws is reported, and the scene plays on", async () => {
  const { lab, state } = await openLab();
  const broken = pilot({ name: "broken", create: () => (world) => world.nothing.here });
  lab.editor.useModule({ ...NO_MODULE, pilots: [broken] });
  lab.sandbox.change({ pilot: "broken" });
  lab.sandbox.advance();
  expect(state.notice).toMatch(/^Your pilot has stopped flying.*here/);
  expect(lab.sandbox.buffer.position).toBe(1);
});
