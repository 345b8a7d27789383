/** Play on a processor six times slower, with sound, saving and a finger steering. */
import { timeFrames } from "./meters.ts";
import { count, median, percentile, table } from "./report.ts";
import { FAST_FORWARD, frames, play } from "./tab.ts";

const SLOWDOWN = 6;
/** After a fast-forward, the ground takes this many frames to be painted and uncovered. */
const SETTLING_FRAMES = 75;

export const throttle = ({ cdp }, rate = SLOWDOWN) => cdp.send("Emulation.setCPUThrottlingRate", { rate });

/** Fast-forwards until `isDone`, as `play` takes it. */
export async function skip(tab, isDone, detail) {
  await play(tab, FAST_FORWARD, isDone, detail);
  await frames(tab, SETTLING_FRAMES);
}

/** Times the frames from now until `isDone`, while a finger sweeps from side to side. */
export async function fly(tab, isDone, detail) {
  const { fingers } = tab;
  let flying = true;
  async function sweep() {
    await fingers.land(0, 160, 480);
    for (let move = 0; flying; move++) await fingers.move(0, 6 * Math.cos(move / 18), 0);
    await fingers.lift(0);
  }
  await throttle(tab);
  const sweeping = sweep();
  const times = await timeFrames(tab, async () => {
    await play(tab, { speed: 1 }, isDone, detail);
    flying = false;
    await throttle(tab, 1);
  });
  await sweeping;
  return times;
}

/** From a stage's tally, through the next one's briefing, to its first wave. */
export async function flyChangeOfStage(tab) {
  await skip(tab, ({ progress }) => progress.phase === "boss");
  await skip(tab, ({ progress }) => progress.bossDown || progress.phase === "tally");
  await play(tab, { speed: 1, pilot: FAST_FORWARD.pilot }, ({ bossId }) => bossId === null);
  return fly(tab, ({ progress }) => progress.phase === "waves" && progress.wave > 0);
}

/** Prints `[name, frame times]` rows. */
export const frameTable = (title, rows) =>
  table([
    [title, "Frames", "Median (ms)", "99th percentile (ms)", "Longest (ms)"],
    ...rows.map(([name, times]) => [
      name,
      count(times.length),
      ...[median(times), percentile(times, 0.99), percentile(times, 1)].map((ms) => count(ms, 1)),
    ]),
  ]);
