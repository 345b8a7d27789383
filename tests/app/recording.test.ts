import { expect, test } from "vitest";
import { createRecording } from "../../src/app/recording.ts";
import { createPilot } from "../../src/pilots/index.ts";
import { createWorld, step } from "../../src/sim/index.ts";

test("a recording flown from its start gives the same world, over several pages", () => {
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

test("a step is kept to within a two-thousandth of a pixel, whatever buttons go with it", () => {
  const recording = createRecording(createWorld({ seed: 3, level: "easy" }));
  for (const dx of [-8, -2.5, -1 / 3, 0, 0.0001, Math.SQRT2, 8]) {
    for (const fire of [false, true]) {
      const kept = recording.add({ dx, dy: -dx, fire, bomb: !fire });
      expect(kept).toEqual({ dx: expect.closeTo(dx, 3), dy: expect.closeTo(-dx, 3), fire, bomb: !fire });
    }
  }
});
