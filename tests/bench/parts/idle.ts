/** What the page does when nobody is playing. */
import { setTimeout as sleep } from "node:timers/promises";
import { atMost, count, table } from "../kit/report.ts";
import { withTab } from "../kit/tab.ts";

const SETTLING_MS = 1000;
const WATCHED_SECONDS = 3;
/** The most work allowed in each state, as a percentage of the work in play. */
const MOST_PERCENT = { paused: 10, hidden: 2 };

/** The page's thread's time on the processor (script, style, layout and paint), frames and draw calls, a second. */
async function watch({ page, cdp }) {
  async function read() {
    const { metrics } = await cdp.send("Performance.getMetrics");
    const busyMs = metrics.find(({ name }) => name === "TaskDuration").value * 1000;
    return [busyMs, ...(await page.evaluate(() => [probe.frames, probe.draws]))];
  }
  await sleep(SETTLING_MS);
  const before = await read();
  await sleep(WATCHED_SECONDS * 1000);
  return (await read()).map((value, index) => (value - before[index]) / WATCHED_SECONDS);
}

/** A driven page is always visible, so it is only told that it is hidden. The browser gives it no help to rest. */
function hide() {
  Object.defineProperties(document, { hidden: { value: true }, visibilityState: { value: "hidden" } });
  document.dispatchEvent(new Event("visibilitychange"));
}

async function watchEachState(tab) {
  await tab.cdp.send("Performance.enable", { timeDomain: "threadTicks" });
  await tab.open();
  await tab.tap("Play");
  const playing = await watch(tab);
  await tab.tap("Pause");
  const paused = await watch(tab);
  await tab.tap("Quit");
  await tab.page.evaluate(hide);
  return { playing, paused, hidden: await watch(tab) };
}

export async function idle({ browser, builds }) {
  const states = await withTab(browser, await builds.game(), watchEachState);
  table([
    ["Each second", "Busy (ms)", "Frames", "Draw calls"],
    ...Object.entries(states).map(([name, figures]) => [name, ...figures.map((value) => count(value, 1))]),
  ]);
  return Object.entries(MOST_PERCENT).map(([name, most]) =>
    atMost(
      `Work while ${name}, as a share of work in play (%)`,
      (100 * states[name][0]) / states.playing[0],
      most,
      1,
    ),
  );
}
