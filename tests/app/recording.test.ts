import { expect, test } from "vitest";
import { createRecording } from "../../src/app/recording.ts";
import { createPilot } from "../../src/pilots/index.ts";
import { createWorld, step } from "../../src/sim/index.ts";

test("a recording flown from its start gives the same world, past its first capacity", () => {
  const world = createWorld({ seed: 3, level: "easy" });
  const pilot = createPilot("novice", 3);
  const recording = createRecording(world);
  for (let tick = 0; tick < 5000; tick++) {
    step(world, recording.add({ ...pilot(world), fire: tick % 90 > 9, bomb: tick === 2000 }));
  }

  const replay = structuredClone(recording.start);
  for (let index = 0; index < recording.length; index++) step(replay, recording.at(index));
  expect(replay.tick).toBe(5000);
  expect(replay).toEqual(world);
  expect(recording.at(2000)).toMatchObject({ fire: true, bomb: true });
  expect(recording.at(0)).toMatchObject({ fire: false, bomb: false });
});
