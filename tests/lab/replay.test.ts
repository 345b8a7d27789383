import { expect, test } from "vitest";
import { createRecording } from "../../src/app/recording.ts";
import { createReplaySource } from "../../src/lab/playback/source.ts";
import { createPilot } from "../../src/pilots/index.ts";
import { canContinue, continueRun } from "../../src/sim/continue.ts";
import { createWorld } from "../../src/sim/create.ts";
import { step } from "../../src/sim/step.ts";

const fresh = () => createWorld({ seed: 3, level: "ace", stage: 2 });

/** Flies as the game does, recording from the world as it is given, until the run is lost with no continue wanted. */
function record(world, continues) {
  const recording = createRecording(world);
  const pilot = createPilot("idle", 1);
  const hits = [];
  while (world.status === "playing" || (world.continues < continues && canContinue(world))) {
    continueRun(world);
    step(world, recording.add({ ...pilot(world), dx: world.tick % 200 < 100 ? 0.7 : -0.7 }));
    if (world.events.some(({ type }) => type === "hurt" || type === "shielded")) hits.push(world.tick);
  }
  return { recording, hits };
}

function fullyIndexed(recording) {
  const source = createReplaySource(recording);
  while (source.buffer.indexed < source.duration) source.buffer.indexMore();
  return source;
}

test.each([0, 2])(
  "a replay ends in the run's own world, and finds every hit, with %i continues",
  (continues) => {
    const world = fresh();
    const { recording, hits } = record(world, continues);
    const source = fullyIndexed(recording);
    const landed = source.buffer.hits.filter((hit) => hit.landed);
    expect(world.continues).toBe(continues);
    expect(landed.map(({ position }) => position + 8)).toEqual(hits);

    for (const { position, by } of landed.toReversed()) {
      source.seek(position);
      expect(source.buffer.world.events).toContainEqual(
        expect.objectContaining({ type: "struck", by: by.kind, id: by.id }),
      );
    }
    source.seek(source.duration);
    expect(source.ended).toBe(true);
    expect(source.buffer.world).toEqual(world);
  },
);

test("a run that was suspended while lost, and then continued, replays from there", () => {
  const lost = fresh();
  record(lost, 0);
  const world = JSON.parse(JSON.stringify(lost));
  const source = createReplaySource(record(world, 1).recording);
  expect(source.buffer.world.tick).toBe(lost.tick);
  while (!source.ended) source.advance();
  expect(world.tick).toBeGreaterThan(lost.tick);
  expect(source.buffer.world).toEqual(world);
});
