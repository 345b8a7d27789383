import { expect, test } from "vitest";
import { withTune } from "../../src/lab/scene/edits.ts";
import { membersOf } from "../../src/lab/scene/members.ts";
import { knobsOf } from "../../src/sim/ai/knobs.ts";
import { KINDS } from "../../src/sim/content/kinds.ts";
import { showcase } from "../../src/sim/content/showcase.ts";
import { checkWave } from "../../src/sim/waves/schema.ts";
import { benchWith } from "./helpers.ts";

test.each(Object.values(KINDS))("every parameter of a $name can be set in its own scene", (kind) => {
  for (const { names, max } of knobsOf(kind)) {
    const scene = showcase(kind.name);
    const { id, head, prefix } = membersOf(scene).find((member) => member.kind === kind.name);
    const wave = checkWave(withTune(scene, head, [prefix + names[0], max]));
    expect(membersOf(wave).find((member) => member.id === id).tune).toEqual({ [names[0]]: max });
  }
});

test("a wingmate flies with what its sliders show", () => {
  const wave = withTune(showcase("leader"), "leader", ["wingmate.meanDelay", 5]);
  const bench = benchWith(wave);
  bench.seek(30);
  const [, { id, tune }] = membersOf(wave);
  expect([id, tune]).toEqual(["leader.wingmate", { meanDelay: 5 }]);
  expect(bench.tape.world.enemies.find(({ kind }) => kind === "wingmate").tune).toEqual(tune);
});
