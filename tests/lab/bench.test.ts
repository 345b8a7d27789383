import fc from "fast-check";
import { expect, test } from "vitest";
import { createProjector } from "../../src/lab/projector.ts";
import { withTune } from "../../src/lab/scene/edits.ts";
import { fly } from "../../src/testing/index.ts";
import { benchWith } from "./helpers.ts";

test.each(["leader", "albatross"])(
  "scrubbing about and playing on is the same as never scrubbing: %s",
  (kind) => {
    const straight = benchWith(kind);
    straight.seek(700);
    fc.assert(
      fc.property(fc.array(fc.nat(650), { minLength: 2, maxLength: 6 }), (stops) => {
        const scrubbed = benchWith(kind);
        for (const stop of stops) {
          scrubbed.seek(stop);
          scrubbed.advance();
        }
        while (scrubbed.tape.position < 700) scrubbed.advance();
        expect(scrubbed.tape.world).toEqual(straight.tape.world);
      }),
      { seed: 1, numRuns: 12 },
    );
    expect(straight.tape.world.tick).toBe(700);
  },
);

test("a scene is the flight that the test kit flies", () => {
  const bench = benchWith("hunter", { guns: "on" });
  bench.seek(200);
  const { world } = fly(bench.scene.wave, { pilot: "regular", seconds: 200 / 60 });
  expect(bench.tape.world.enemies).toHaveLength(1);
  expect(bench.tape.world.enemies).toEqual(world.enemies);
});

test("a changed parameter shows at the same moment of the same flight", () => {
  const bench = benchWith("gnat", { flier: "you", guns: "off" });
  const gap = () =>
    Math.max(...bench.tape.world.enemies.filter(({ flagged }) => flagged).map(({ x }) => Math.abs(x - 120)));
  bench.seek(110);
  const before = gap();
  bench.change({ wave: withTune(bench.scene.wave, "gnat", ["fly.flaggedChase.slide", 10]) });
  expect(bench.tape.position).toBe(110);
  expect(gap()).toBeGreaterThan(before + 20);
});

test("a change that ends the scene sooner leaves a tape that still plays", () => {
  const bench = benchWith("gnat", { guns: "off" });
  bench.seek(200);
  bench.change({ wave: { name: "empty", squadrons: [] } });
  expect(bench.ended).toBe(true);
  expect(bench.tape.inputs).toHaveLength(bench.tape.position);
  expect(bench.span).toBe(bench.tape.position);
});

test("at its end a scene starts again, unless it is empty", () => {
  const bench = benchWith("gnat");
  const projector = createProjector(bench);
  bench.seek(10_000);
  projector.advance();
  expect([projector.playing, bench.tape.position]).toEqual([true, 0]);
  bench.change({ wave: { name: "empty", squadrons: [] } });
  bench.seek(10_000);
  projector.advance();
  expect([projector.playing, bench.ended]).toEqual([false, true]);
});

test("the subject is the picked enemy, or else the leader rather than its wingmates", () => {
  const projector = createProjector(benchWith("leader", { guns: "off" }));
  projector.scrub(200);
  expect(projector.subject.kind).toBe("leader");
  const picked = projector.reel.tape.world.enemies.at(-1);
  projector.set({ picked });
  projector.scrub(150);
  expect(projector.subject).toMatchObject({ id: picked.id, kind: "wingmate" });
});
