/** Our whole frame with a screen full of bullets, against Phaser moving and drawing as many. */
import assert from "node:assert/strict";
import { countPerFrame, heapOf, timeFrames } from "../kit/meters.ts";
import { atMost, compare, count, median, percentile } from "../kit/report.ts";
import { frames, withTab } from "../kit/tab.ts";

const [FEW, MANY] = [2000, 20_000];
/** Frames to warm up, which outlast the stage's briefing, and frames to time, in each of so many rounds. */
const PLANS = { [FEW]: { warm: 260, timed: 200, rounds: 3 }, [MANY]: { warm: 40, timed: 100, rounds: 1 } };
const COUNTED_FRAMES = 20;

const START = {
  async game(tab, bullets) {
    await tab.open(`?debug&bullets=${bullets}`);
    await tab.tap("Play");
  },
  phaser: (tab, bullets) => tab.open(`?bullets=${bullets}`),
};

async function round(tab, name, bullets) {
  const { warm, timed } = PLANS[bullets];
  await START[name](tab, bullets);
  await frames(tab, warm);
  const times = await timeFrames(tab, () => frames(tab, timed));
  const counts = await countPerFrame(tab, () => frames(tab, COUNTED_FRAMES));
  assert((await tab.page.evaluate(() => (window.squadron?.world ?? window).bullets.length)) >= bullets);
  return { times, ...counts, heap: await heapOf(tab) };
}

function sumUp(rounds) {
  const times = rounds.flatMap((each) => each.times);
  const middle = (key) => median(rounds.map((each) => each[key]));
  const [allocated, draws, heap] = ["allocated", "draws", "heap"].map(middle);
  return { median: median(times), worst: percentile(times, 0.99), allocated, draws, heap };
}

async function duel({ browser, builds }, bullets) {
  const rounds = { game: [], phaser: [] };
  for (let turn = 0; turn < PLANS[bullets].rounds; turn++) {
    for (const name of Object.keys(rounds)) {
      rounds[name].push(await withTab(browser, await builds[name](), (tab) => round(tab, name, bullets)));
    }
  }
  const [ours, theirs] = Object.values(rounds).map(sumUp);
  compare(`${count(bullets)} bullets`, [
    ["Script a frame, median (ms)", ours.median, theirs.median, 2],
    ["Script a frame, 99th percentile (ms)", ours.worst, theirs.worst, 2],
    ["Allocated a frame (KB)", ours.allocated / 1e3, theirs.allocated / 1e3, 1],
    ["Draw calls a frame", ours.draws, theirs.draws, 1],
    ["Heap (MB)", ours.heap / 1e6, theirs.heap / 1e6, 1],
  ]);
  return { ours: ours.median, theirs: theirs.median };
}

export async function bullets(bench) {
  const few = await duel(bench, FEW);
  const many = await duel(bench, MANY);
  return [
    atMost("Frame with 2,000 bullets, over Phaser's", few.ours / few.theirs, 1.5, 2),
    atMost("Frame with 20,000 bullets, over ours with 2,000", many.ours / few.ours, 10, 2),
  ];
}
