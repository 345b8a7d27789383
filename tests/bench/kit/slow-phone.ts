/** Play on a processor six times slower, with sound, saving and a finger on the screen. */
import assert from "node:assert/strict";
import { timeFrames } from "./meters.ts";
import { count, median, percentile, table } from "./report.ts";
import { FAST_FORWARD, play, startRun } from "./tab.ts";

const SLOWDOWN = 6;
/** After a fast-forward, the ground takes about this many frames to be painted and uncovered. */
const SETTLING_TICKS = 60;

export const throttle = ({ cdp }, rate = SLOWDOWN) => cdp.send("Emulation.setCPUThrottlingRate", { rate });

/** Takes off in one of flights.ts's runs, held still. */
export async function board(tab, { start, steps }, save) {
  await startRun(tab, "campaign", { coached: true, ...save });
  await tab.page.evaluate(
    (given) => {
      const moves = Float32Array.from(JSON.parse(given.steps));
      const repeat = ({ tick }) => ({
        dx: moves[2 * tick],
        dy: moves[2 * tick + 1],
        fire: true,
        bomb: false,
      });
      Object.assign(squadron.world, JSON.parse(given.start));
      squadron.pilots = [{ name: "recorded", create: () => repeat }];
    },
    { start, steps: JSON.stringify(steps) },
  );
}

const flyTo = (tab, speed, last) =>
  play(tab, { speed, pilot: "recorded" }, ({ tick }, end) => tick >= end, last);

/** Fast-forwards to a moment of the flight, and times its frames. A finger sweeps meanwhile, for what its events cost. */
export async function timeMoment(tab, { log }, { from, to }) {
  const { fingers } = tab;
  let flying = true;
  async function sweep() {
    await fingers.land(0, 160, 480);
    for (let move = 0; flying; move++) await fingers.move(0, 6 * Math.cos(move / 18), 0);
    await fingers.lift(0);
  }
  await flyTo(tab, FAST_FORWARD.speed, from - SETTLING_TICKS);
  // A fast-forward swells the heap, which V8 would shrink some seconds later, in one pause that play never has.
  await tab.cdp.send("HeapProfiler.collectGarbage");
  await flyTo(tab, 1, from);
  await throttle(tab);
  const sweeping = sweep();
  const times = await timeFrames(tab, async () => {
    await flyTo(tab, 1, to);
    flying = false;
    await throttle(tab, 1);
  });
  await sweeping;
  assert.equal(await tab.world(({ score }) => score), log[to].score, "The page flew another battle");
  return times;
}

/** Each figure is the median over the rounds, which are lists of frame times. */
export function summary(rounds) {
  const middle = (share) => median(rounds.map((times) => percentile(times, share)));
  const frames = median(rounds.map(({ length }) => length));
  return { frames, median: middle(0.5), high: middle(0.99), longest: middle(1) };
}

/** Prints `[name, summary]` rows. */
export const frameTable = (title, rows) =>
  table([
    [title, "Frames", "Median (ms)", "99th percentile (ms)", "Longest (ms)"],
    ...rows.map(([name, { frames, median, high, longest }]) => [
      name,
      count(frames),
      ...[median, high, longest].map((ms) => count(ms, 1)),
    ]),
  ]);
