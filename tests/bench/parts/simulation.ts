/** The whole campaign with no browser. A pilot flies it first, and only the replay of its inputs is timed. */
import assert from "node:assert/strict";
import { pathToFileURL } from "node:url";
import { createPilot } from "../../../src/pilots/index.ts";
import { TICKS_PER_SECOND } from "../../../src/sim/field.ts";
import * as source from "../../../src/sim/index.ts";
import { buildSimulation } from "../kit/builds.ts";
import { count, median, table } from "../kit/report.ts";

const ROUNDS = 5;
const OPTIONS = { seed: 1, level: "normal" };

function flyCampaign() {
  const world = source.createWorld(OPTIONS);
  const pilot = createPilot("expert", 1);
  const inputs = [];
  while (world.status === "playing") {
    inputs.push({ ...pilot(world) });
    source.step(world, inputs.at(-1));
  }
  assert.equal(world.status, "won");
  return { inputs, end: world };
}

export async function simulation() {
  const { createWorld, step } = await import(pathToFileURL(await buildSimulation()).href);
  const { inputs, end } = flyCampaign();
  const seconds = inputs.length / TICKS_PER_SECOND;
  const speeds = Array.from({ length: ROUNDS }, () => {
    const startMs = performance.now();
    const world = createWorld(OPTIONS);
    for (const input of inputs) step(world, input);
    const elapsedMs = performance.now() - startMs;
    assert.deepEqual(world, end);
    return (seconds * 1000) / elapsedMs;
  });
  table([
    [`A campaign of ${count(seconds / 60, 1)} minutes`, "First run", "Median"],
    ["Times faster than real time", count(speeds[0]), count(median(speeds))],
  ]);
  // The figure depends too much on the machine to have a goal.
  return [];
}
