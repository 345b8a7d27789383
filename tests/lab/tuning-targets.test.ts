import { expect, test } from "vitest";
import { tuningTargetsOf } from "../../src/lab/editor/tuning-targets.ts";
import { withTune } from "../../src/lab/editor/wave-edits.ts";
import { tunablesOf } from "../../src/sim/ai/tunables.ts";
import { BUILT_IN } from "../../src/sim/built-in.ts";
import { KINDS } from "../../src/sim/content/index.ts";
import { showcase } from "../../src/sim/content/showcase.ts";
import { checkWave } from "../../src/sim/waves/schema.ts";
import { sandboxWith } from "./helpers.ts";

test.each(Object.values(KINDS))("every parameter of a $name can be set in its own scene", (kind) => {
  for (const { names, max } of tunablesOf(kind)) {
    const scene = showcase(kind.name);
    const { id, rootKind, prefix } = tuningTargetsOf(scene, BUILT_IN).find(
      (target) => target.kind === kind.name,
    );
    const wave = checkWave(withTune(scene, rootKind, [prefix + names[0], max]));
    expect(tuningTargetsOf(wave, BUILT_IN).find((target) => target.id === id).tune).toEqual({
      [names[0]]: max,
    });
  }
});

test("a wingmate flies with what its sliders show", () => {
  const wave = withTune(showcase("leader"), "leader", ["wingmate.meanDelay", 5]);
  const sandbox = sandboxWith(wave);
  sandbox.seek(30);
  const [, { id, tune }] = tuningTargetsOf(wave, BUILT_IN);
  expect([id, tune]).toEqual(["leader.wingmate", { meanDelay: 5 }]);
  expect(sandbox.buffer.world.enemies.find(({ kind }) => kind === "wingmate").tune).toEqual(tune);
});
