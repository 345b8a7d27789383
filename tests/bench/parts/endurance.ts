/** Half an hour of Endless, fast-forwarded, to see whether the heap grows. */
import { ticks } from "../../../src/sim/field.ts";
import { compiledCodeOf, heapOf } from "../kit/meters.ts";
import { atMost, count, table } from "../kit/report.ts";
import { FAST_FORWARD, play, startRun, withTab } from "../kit/tab.ts";

const MINUTES = [2, 10, 20, 30];

async function weigh(tab) {
  const heaps = [];
  await startRun(tab, "endless", {});
  for (const minute of MINUTES) {
    await play(tab, FAST_FORWARD, ({ tick }, last) => tick >= last, ticks(minute * 60));
    heaps.push({ whole: await heapOf(tab), code: await compiledCodeOf(tab) });
  }
  return heaps;
}

export async function endurance({ browser, builds }) {
  const heaps = await withTab(browser, await builds.game(), weigh);
  table([
    ["Minutes of Endless", ...MINUTES.map(String)],
    ["Heap (MB)", ...heaps.map(({ whole }) => count(whole / 1e6, 2))],
    ["Of which compiled code (MB)", ...heaps.map(({ code }) => count(code / 1e6, 2))],
  ]);
  const data = heaps.map(({ whole, code }) => whole - code);
  return [atMost("Heap at minute 30 over minute 2, compiled code aside", data.at(-1) / data[0], 1.1, 2)];
}
