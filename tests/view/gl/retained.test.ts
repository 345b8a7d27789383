import { expect, test } from "vitest";
import { createPilot } from "../../../src/pilots/index.ts";
import { createWorld, step } from "../../../src/sim/internal.ts";
import { BATCH_QUADS, Batch } from "../../../src/view/gl/batch.ts";
import { retained } from "../../../src/view/gl/retained.ts";
import { showWorld } from "../headless.ts";

const SHIFTED = { m: [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 3, 0, 0, 1] };

/** A row of boxes, how often it has been worked out, and what a call of it sends. */
function rowOfBoxes() {
  const words = [];
  const batch = new Batch([0, 0, 4, 4, 2, 2], (sent) => words.push(...sent));
  const row = { batch, drawings: 0 };
  const draw = retained((on, count) => {
    row.drawings++;
    for (let box = 0; box < count; box++) on.box(box, 0, 1, 1, 0);
  });
  row.send = (count) => {
    draw(batch, count);
    batch.flush();
    return words.splice(0);
  };
  return row;
}

test("a drawing is worked out once for the same arguments, and sends the same quads", () => {
  const row = rowOfBoxes();
  const first = row.send(2);
  expect(row.send(2)).toEqual(first);
  expect(row.drawings).toBe(1);
  expect(row.send(3)).toHaveLength(1.5 * first.length);
});

test("it is worked out again under another camera, and when the batch forgets", () => {
  const row = rowOfBoxes();
  const first = row.send(2);
  row.batch.useCamera(SHIFTED);
  expect(row.send(2)).not.toEqual(first);
  row.batch.forgetRecordings();
  row.send(2);
  expect(row.drawings).toBe(3);
});

test("a drawing that overflows the batch is whole every time", () => {
  const row = rowOfBoxes();
  for (let box = 1; box < BATCH_QUADS; box++) row.batch.box(0, 0, 1, 1, 0);
  const last = row.send(2).slice(-24);
  expect(row.send(2)).toEqual(last);
  expect(row.send(2)).toEqual(last);
});

test.each(["campaign", "arms-race"])("no frame of %s play shows anything out of date", async (mode) => {
  const world = createWorld({ mode, seed: 3, level: "hard" });
  const pilot = createPilot("novice", 3);
  const { view, playable, quads } = await showWorld(world);
  playable.best = 3000;
  const scores = new Set();
  while (world.tick < 2400) {
    for (let tick = 0; tick < 12; tick++) step(world, pilot(world));
    const shown = quads();
    scores.add(world.score);
    view.play(playable);
    expect(shown.join(), `tick ${world.tick}`).toBe(quads().join());
  }
  expect(scores.size).toBeGreaterThan(10);
});
