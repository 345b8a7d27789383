import { expect, test } from "vitest";
import { createRecording } from "../../src/app/recording.ts";
import { createPilot } from "../../src/pilots/index.ts";
import { readInputs } from "../../src/replay/inputs.ts";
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

test("its text is the same however often it was asked for on the way", () => {
  const world = createWorld({ seed: 3, level: "easy" });
  const [often, once] = [createRecording(world), createRecording(world)];
  expect(often.text()).toBe("");
  for (let tick = 0; tick < 600; tick++) {
    // It is held still for longer than one token can repeat, and then moves every third tick.
    const input = { dx: tick < 200 ? 0 : Math.floor(tick / 3) % 5, dy: 0, fire: true, bomb: false };
    often.add(input);
    once.add(input);
    if (tick % 7 === 0) often.text();
  }
  expect(often.text()).toBe(once.text());
  expect(readInputs(often.text(), 600)?.at(-1)).toMatchObject({ dx: 4 });
});
