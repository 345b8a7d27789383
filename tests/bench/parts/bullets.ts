/** Our whole frame with a screen full of bullets, against Phaser moving and drawing as many. */
import assert from "node:assert/strict";
import { countPerFrame, heapOf, timeFrames } from "../kit/meters.ts";
import { atMost, count, median, percentile, ROUNDS, table } from "../kit/report.ts";
import { frames, withTab } from "../kit/tab.ts";

const [FEW, MANY] = [2000, 20_000];
/** Frames to warm up, which outlast the stage's briefing, and frames to time, in each round. */
const PLANS = { [FEW]: { warm: 300, timed: 200 }, [MANY]: { warm: 40, timed: 60 } };
const COUNTED_FRAMES = 20;

const ours = (scripted) => ({
  build: "game",
  async start(tab, bullets) {
    await tab.open(`?debug&bullets=${bullets}${scripted ? "&scripted" : ""}`);
    await tab.tap("Play");
  },
  async check(tab, bullets) {
    const seen = await tab.world((world) => ({
      plain: world.bullets.filter(({ script }) => !script).length,
      scripted: world.bullets.filter(({ script }) => script).length,
      nearMisses: world.tally.nearMisses,
    }));
    assert(seen[scripted ? "scripted" : "plain"] >= 0.99 * bullets && seen.nearMisses > 0);
  },
});

const PAGES = {
  Squadron: ours(false),
  Scripted: ours(true),
  Phaser: {
    build: "phaser",
    start: (tab, bullets) => tab.open(`?bullets=${bullets}`),
    check: async (tab, bullets) => assert.equal(await tab.page.evaluate("bullets.length"), bullets),
  },
};

/** Only times differ much from round to round, so the rest is counted in the first. */
async function round(tab, { start, check }, bullets, isFirst) {
  const { warm, timed } = PLANS[bullets];
  await start(tab, bullets);
  await frames(tab, warm);
  const times = await timeFrames(tab, () => frames(tab, timed));
  await check(tab, bullets);
  if (!isFirst) return { times };
  const counts = await countPerFrame(tab, () => frames(tab, COUNTED_FRAMES));
  return { times, ...counts, heap: await heapOf(tab) };
}

function sumUp(rounds) {
  const middle = (share) => median(rounds.map(({ times }) => percentile(times, share)));
  return { ...rounds[0], median: middle(0.5), worst: middle(0.99) };
}

/** The pages take turns. Gives the median frame of each. */
async function race({ browser, builds }, bullets, names) {
  const rounds = names.map(() => []);
  for (let turn = 0; turn < ROUNDS; turn++) {
    for (const [index, name] of names.entries()) {
      const page = PAGES[name];
      rounds[index].push(
        await withTab(browser, await builds[page.build](), (tab) => round(tab, page, bullets, turn === 0)),
      );
    }
  }
  const sums = rounds.map(sumUp);
  const row = (title, key, unit, decimals) => [title, ...sums.map((sum) => count(sum[key] / unit, decimals))];
  table([
    [`${count(bullets)} bullets`, ...names],
    row("Script a frame, median (ms)", "median", 1, 2),
    row("Script a frame, 99th percentile (ms)", "worst", 1, 2),
    row("Allocated a frame (KB)", "allocated", 1e3, 0),
    row("Draw calls a frame", "draws", 1, 0),
    row("Heap (MB)", "heap", 1e6, 1),
  ]);
  return sums.map((sum) => sum.median);
}

export async function bullets(bench) {
  const [plain, scripted, phaser] = await race(bench, FEW, ["Squadron", "Scripted", "Phaser"]);
  const [many, phaserMany] = await race(bench, MANY, ["Squadron", "Phaser"]);
  return [
    atMost("A whole frame with 2,000 bullets, over Phaser's drawing alone", plain / phaser, 1.3, 2),
    atMost("The same with a script on each bullet, over ours with none", scripted / plain, 1.5, 2),
    atMost("A whole frame with 20,000 bullets, over Phaser's drawing alone", many / phaserMany, 0.4, 2),
  ];
}
