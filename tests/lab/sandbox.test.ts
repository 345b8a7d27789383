import fc from "fast-check";
import { expect, test } from "vitest";
import { withTune } from "../../src/lab/editor/wave-edits.ts";
import { createPlaybackController } from "../../src/lab/playback/controller.ts";
import { fly } from "../../src/testing/index.ts";
import { sandboxWith } from "./helpers.ts";

test.each(["leader", "albatross"])(
  "scrubbing about and playing on is the same as never scrubbing: %s",
  (kind) => {
    const straight = sandboxWith(kind);
    straight.seek(700);
    fc.assert(
      fc.property(fc.array(fc.nat(650), { minLength: 2, maxLength: 6 }), (stops) => {
        const scrubbed = sandboxWith(kind);
        for (const stop of stops) {
          scrubbed.seek(stop);
          scrubbed.advance();
        }
        while (scrubbed.buffer.position < 700) scrubbed.advance();
        expect(scrubbed.buffer.world).toEqual(straight.buffer.world);
      }),
      { seed: 1, numRuns: 12 },
    );
    expect(straight.buffer.world.tick).toBe(700);
  },
);

test("a scene is the flight that the test kit flies", () => {
  const sandbox = sandboxWith("hunter", { guns: "on" });
  sandbox.seek(200);
  const { world } = fly(sandbox.scene.wave, { pilot: "regular", seconds: 200 / 60 });
  expect(sandbox.buffer.world.enemies).toHaveLength(1);
  expect(sandbox.buffer.world.enemies).toEqual(world.enemies);
});

test("a changed parameter shows at the same moment of the same flight", () => {
  const sandbox = sandboxWith("gnat", { pilot: "you", guns: "off" });
  const gap = () =>
    Math.max(
      ...sandbox.buffer.world.enemies.filter(({ flagged }) => flagged).map(({ x }) => Math.abs(x - 120)),
    );
  sandbox.seek(110);
  const before = gap();
  sandbox.change({ wave: withTune(sandbox.scene.wave, "gnat", ["fly.flaggedChase.slide", 10]) });
  expect(sandbox.buffer.position).toBe(110);
  expect(gap()).toBeGreaterThan(before + 20);
});

test("a change that ends the scene sooner leaves a buffer that still plays", () => {
  const sandbox = sandboxWith("gnat", { guns: "off" });
  sandbox.seek(200);
  sandbox.change({ wave: { name: "empty", squadrons: [] } });
  expect(sandbox.ended).toBe(true);
  expect(sandbox.buffer.inputs).toHaveLength(sandbox.buffer.position);
  expect(sandbox.duration).toBe(sandbox.buffer.position);
});

test("at its end a scene starts again, unless it is empty", () => {
  const sandbox = sandboxWith("gnat");
  const playback = createPlaybackController(sandbox);
  sandbox.seek(10_000);
  playback.advance();
  expect([playback.playing, sandbox.buffer.position]).toEqual([true, 0]);
  sandbox.change({ wave: { name: "empty", squadrons: [] } });
  sandbox.seek(10_000);
  playback.advance();
  expect([playback.playing, sandbox.ended]).toEqual([false, true]);
});

test("the selected enemy is the picked one, or else the leader rather than its wingmates", () => {
  const playback = createPlaybackController(sandboxWith("leader", { guns: "off" }));
  playback.scrub(200);
  expect(playback.selected.kind).toBe("leader");
  const picked = playback.source.buffer.world.enemies.at(-1);
  playback.set({ picked });
  playback.scrub(150);
  expect(playback.selected).toMatchObject({ id: picked.id, kind: "wingmate" });
});

test("the status updates every sixth tick at full speed, and on every tick in slow motion", () => {
  const playback = createPlaybackController(sandboxWith("hunter"));
  const positions = [];
  playback.status.subscribe(({ position }) => positions.push(position));
  for (let tick = 0; tick < 13; tick++) playback.advance();
  playback.set({ rate: 0.5 });
  playback.advance();
  expect(positions).toEqual([0, 6, 12, 13, 14]);
});

test("while paused, the status updates once for each seek or change of scene", () => {
  const sandbox = sandboxWith("hunter");
  const playback = createPlaybackController(sandbox);
  playback.scrub(20);
  const updates = [];
  playback.status.subscribe(({ world }) => updates.push([world.tick, world.seed]));
  sandbox.seek(50);
  sandbox.change({ seed: 2 });
  expect(updates).toEqual([
    [20, 1],
    [50, 1],
    [50, 2],
  ]);
});
