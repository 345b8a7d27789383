/** The hardest moments of a campaign on Ace, on a slow processor, against a bare Phaser page on the same. */
import assert from "node:assert/strict";
import { createPilot } from "../../../src/pilots/index.ts";
import { createWorld, STAGES, step, ticks } from "../../../src/sim/internal.ts";
import { timeFrames } from "../kit/meters.ts";
import { atMost, percentile } from "../kit/report.ts";
import { fly, flyChangeOfStage, frameTable, skip, throttle } from "../kit/slow-phone.ts";
import { frames, startRun, withTab } from "../kit/tab.ts";

const MOMENT_TICKS = ticks(10);
/** One round's 99th percentile rests on six frames, so the rounds are pooled. */
const ROUNDS = 3;
const CONTROL = { sprites: 500, frames: 600 };

/** Each runs in the page too. It names the moment that a world is in, if it is in one. */
const MOMENTS = {
  "set piece": ({ stage, progress, scroll }) =>
    progress.phase === "waves" && scroll < progress.heldUntil && `stage ${stage}, wave ${progress.wave}`,
  attack: ({ enemies, bossId }) => {
    const boss = enemies.find(({ id }) => id === bossId);
    return boss?.attack && `${boss.kind}, phase ${boss.phase}`;
  },
};

/** The moment of each sort that keeps most enemies and bullets in the air against the expert pilot. */
function busiestMoments() {
  const world = createWorld({ seed: 1, level: "ace", debug: { immortal: true } });
  const pilot = createPilot("expert", 1);
  const moments = new Map();
  while (world.status === "playing") {
    step(world, { ...pilot(world), bomb: false });
    for (const [sort, nameOf] of Object.entries(MOMENTS)) {
      const name = nameOf(world);
      if (!name) continue;
      const { crowd = 0, length = 0 } = moments.get(name) ?? {};
      const now = world.enemies.length + world.bullets.length;
      moments.set(name, { sort, name, stage: world.stage, crowd: crowd + now, length: length + 1 });
    }
  }
  const busiestFirst = [...moments.values()].sort((a, b) => b.crowd / b.length - a.crowd / a.length);
  return Object.keys(MOMENTS).map((sort) => busiestFirst.find((moment) => moment.sort === sort));
}

async function flyMoment(tab, { sort, name, stage }) {
  const isOn = `(${MOMENTS[sort]})(world) === ${JSON.stringify(name)}`;
  await skip(tab, `(world) => ${isOn} || world.stage > ${stage} || world.status !== "playing"`);
  assert(await tab.world(`(world) => ${isOn}`), `The run never came to ${name}`);
  const end = (await tab.world(({ tick }) => tick)) + MOMENT_TICKS;
  return fly(tab, ({ tick, progress }, last) => tick >= last || progress.phase === "tally", end);
}

async function flyCampaign(tab, busiest) {
  const rows = [];
  await startRun(tab, "campaign", { coached: true, settings: { level: "ace" } });
  for (let stage = 1; stage <= STAGES.length; stage++) {
    for (const moment of busiest.filter((each) => each.stage === stage))
      rows.push([`busiest ${moment.sort} (${moment.name})`, await flyMoment(tab, moment)]);
    if (stage === STAGES.length) break;
    rows.push([`stage ${stage} to ${stage + 1}`, await flyChangeOfStage(tab)]);
    assert.equal(await tab.world((world) => world.stage), stage + 1);
  }
  return rows;
}

async function flyControl(tab) {
  await tab.open(`?bullets=${CONTROL.sprites}`);
  await frames(tab, CONTROL.frames / 3);
  await throttle(tab);
  return timeFrames(tab, () => frames(tab, CONTROL.frames));
}

export async function throttled({ browser, builds }) {
  const busiest = busiestMoments();
  const campaigns = [];
  const control = await withTab(browser, await builds.phaser(), flyControl);
  for (let turn = 0; turn < ROUNDS; turn++) {
    campaigns.push(await withTab(browser, await builds.game(), (tab) => flyCampaign(tab, busiest)));
    control.push(...(await withTab(browser, await builds.phaser(), flyControl)));
  }
  const rows = campaigns[0].map(([name], row) => [name, campaigns.flatMap((each) => each[row][1])]);
  frameTable("Script at 6× throttling", [...rows, [`Phaser, ${CONTROL.sprites} sprites`, control]]);
  return rows.map(([name, times]) =>
    atMost(
      `99th percentile at 6×, over Phaser's: ${name}`,
      percentile(times, 0.99) / percentile(control, 0.99),
      1.5,
      2,
    ),
  );
}
