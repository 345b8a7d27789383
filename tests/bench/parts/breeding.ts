/** What a tick of breeding costs, against the rest of the same Arms Race. Only the replay of a pilot's inputs is timed. */
import { pathToFileURL } from "node:url";
import { createPilot } from "../../../src/pilots/index.ts";
import * as source from "../../../src/sim/index.ts";
import { buildSimulation } from "../kit/builds.ts";
import { atMost, count, median, percentile, table } from "../kit/report.ts";

const ROUNDS = 5;
const OPTIONS = { seed: 1, level: "easy", mode: "arms-race" };

export async function breeding() {
  const { createWorld, step } = await import(pathToFileURL(await buildSimulation()).href);
  const flown = source.createWorld(OPTIONS);
  const pilot = createPilot("expert", 1);
  const ticks = [];
  while (flown.status === "playing") {
    ticks.push({ input: { ...pilot(flown) }, breeds: flown.race.breeding !== null, times: [] });
    source.step(flown, ticks.at(-1).input);
  }
  for (let round = 0; round < ROUNDS; round++) {
    const world = createWorld(OPTIONS);
    for (const { input, times } of ticks) {
      const startMs = performance.now();
      step(world, input);
      times.push(1000 * (performance.now() - startMs));
    }
  }
  const [bred, others] = [true, false].map((wanted) =>
    ticks.filter(({ breeds }) => breeds === wanted).map(({ times }) => median(times)),
  );
  const row = (name, times) => [
    name,
    count(times.length),
    ...[0.5, 0.99, 1].map((share) => count(percentile(times, share))),
  ];
  table([
    ["Ticks, in µs", "How many", "Median", "99th percentile", "Longest"],
    row("Breeding", bred),
    row("The rest", others),
  ]);
  return [
    atMost(
      "Longest tick of breeding, over the longest of the rest",
      Math.max(...bred) / Math.max(...others),
      2,
      2,
    ),
  ];
}
