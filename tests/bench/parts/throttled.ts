/** The hardest moments of a run on Ace, on a processor six times slower, with sound, saving and a finger steering. */
import assert from "node:assert/strict";
import { createPilot } from "../../../src/pilots/index.ts";
import { createWorld, STAGES, step, ticks } from "../../../src/sim/internal.ts";
import { timeFrames } from "../kit/meters.ts";
import { atLeast, count, median, percentile, table } from "../kit/report.ts";
import { FAST_FORWARD, frames, play, startEndless, withTab } from "../kit/tab.ts";

const SLOWDOWN = 6;
const LIMIT_MS = 8;
const BOSS_TICKS = ticks(15);
/** After a fast-forward, the ground takes this many frames to be painted and uncovered. */
const SETTLING_FRAMES = 75;
const CONTROL = { sprites: 500, frames: 200 };

/** The boss, and the phase of it, that keeps most enemies and bullets in the air against the expert pilot. */
function busiestBoss() {
  const phases = new Map();
  for (const [index, { boss }] of STAGES.entries()) {
    const stage = index + 1;
    const world = createWorld({ seed: 1, level: "ace", stage, boss: true, debug: { immortal: true } });
    const pilot = createPilot("expert", 1);
    while (world.progress.phase !== "tally") {
      step(world, { ...pilot(world), bomb: false });
      const phase = world.enemies.find(({ kind }) => kind === boss)?.phase;
      if (!phase) continue;
      const { crowd = 0, length = 0 } = phases.get(boss + phase) ?? {};
      const now = world.enemies.length + world.bullets.length;
      phases.set(boss + phase, { boss, stage, phase, crowd: crowd + now, length: length + 1 });
    }
  }
  return [...phases.values()].sort((a, b) => b.crowd / b.length - a.crowd / a.length)[0];
}

async function skip(tab, isDone, detail) {
  await play(tab, FAST_FORWARD, isDone, detail);
  await frames(tab, SETTLING_FRAMES);
}

/** Times the frames from now until `isDone`, while a finger sweeps from side to side. */
async function fly(tab, isDone, detail) {
  const { cdp, fingers } = tab;
  let flying = true;
  async function sweep() {
    await fingers.land(0, 160, 480);
    for (let move = 0; flying; move++) await fingers.move(0, 6 * Math.cos(move / 18), 0);
    await fingers.lift(0);
  }
  await cdp.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  const sweeping = sweep();
  const times = await timeFrames(tab, async () => {
    await play(tab, { speed: 1 }, isDone, detail);
    flying = false;
    await cdp.send("Emulation.setCPUThrottlingRate", { rate: 1 });
  });
  await sweeping;
  return times;
}

async function flyHardestMoments(tab) {
  const busiest = busiestBoss();
  const moments = [];
  await startEndless(tab, "ace");
  for (let stage = 1; stage <= STAGES.length; stage++) {
    if (stage === busiest.stage) {
      await skip(
        tab,
        ({ enemies }, { boss, phase }) => enemies.some((each) => each.kind === boss && each.phase >= phase),
        busiest,
      );
      const end = (await tab.world(({ tick }) => tick)) + BOSS_TICKS;
      const times = await fly(
        tab,
        ({ tick, progress }, last) => tick >= last || progress.phase === "tally",
        end,
      );
      moments.push([`${busiest.boss}, phase ${busiest.phase}`, times]);
    }
    await skip(tab, ({ progress }) => progress.phase === "tally");
    const times = await fly(tab, ({ progress }) => progress.phase === "waves" && progress.wave > 0);
    assert.equal(await tab.world((world) => world.stage), stage + 1);
    moments.push([`stage ${stage} to ${stage + 1}`, times]);
  }
  return moments;
}

/** Phaser with about as many sprites as a busy frame of ours, to show what the same throttling makes of a bare page. */
async function flyControl(tab) {
  await tab.open(`?bullets=${CONTROL.sprites}`);
  await frames(tab, CONTROL.frames);
  await tab.cdp.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  return [`Phaser, ${CONTROL.sprites} sprites`, await timeFrames(tab, () => frames(tab, CONTROL.frames))];
}

const percentUnderLimit = (times) => (100 * times.filter((ms) => ms < LIMIT_MS).length) / times.length;

export async function throttled({ browser, builds }) {
  const moments = await withTab(browser, await builds.game(), flyHardestMoments);
  const control = await withTab(browser, await builds.phaser(), flyControl);
  table([
    ["Script at 6× throttling", "Frames", "Median (ms)", "99th percentile (ms)", "Longest (ms)"],
    ...[...moments, control].map(([name, times]) => [
      name,
      count(times.length),
      ...[median(times), percentile(times, 0.99), percentile(times, 1)].map((ms) => count(ms, 1)),
    ]),
  ]);
  return moments.map(([name, times]) =>
    atLeast(`Frames under 8 ms at 6×: ${name} (%)`, percentUnderLimit(times), 99, 1),
  );
}
