/** A filmstrip of each mind, with no captions: it gets the better of a pilot, who then outwits it. */
import type { Browser } from "@playwright/test";
import { copyWorld, range, step, ticks, type World } from "../../src/sim/internal.ts";
import { withCamera } from "./camera.ts";
import { sheetOf } from "./sheet.ts";
import { paid, STORIES, type Story } from "./stories.ts";

const FRAMES = 5;
/** The least time between two frames. */
const REST = ticks(0.5);
/** An enemy above this height, in px, is still coming in. */
const ARRIVED = 90;
const SEEDS = 16;

interface Take {
  worlds: World[];
  /** Which of the worlds are the frames. */
  frames: number[];
}

function takeOf({ kind, start, fooled, wise }: Story, seed: number): Take {
  const { world, naive, advised } = start(seed);
  Object.assign(world.player, { hp: 3, maxHp: 3, bombs: 0 });
  world.debug.immortal = true;
  const { worlds, frames }: Take = { worlds: [], frames: [] };
  const moments = [...fooled, ...wise];
  const sinceFrame = (): number => worlds.length - (frames.at(-1) ?? -REST);
  while (world.status === "playing" && (frames.length < FRAMES || sinceFrame() <= 0)) {
    // Both watch every tick, so that the second is ready to take over.
    const inputs = { naive: naive(world), advised: advised(world) };
    step(world, frames.length < fooled.length ? inputs.naive : inputs.advised);
    const cast = world.enemies.filter((enemy) => enemy.kind === kind && enemy.y >= ARRIVED);
    // A pay-off by luck would spoil the story.
    if (frames.length < moments.indexOf(paid) && paid.holds(cast, world)) break;
    const moment = moments[frames.length];
    if (moment && sinceFrame() + moment.delay >= REST && moment.holds(cast, world))
      frames.push(worlds.length + moment.delay);
    worlds.push(copyWorld(world));
  }
  return { worlds, frames: frames.filter((frame) => frame < worlds.length) };
}

/** The shortest take that has every moment, which is the one with least else going on. */
function bestTake(story: Story): Take {
  const takes = range(SEEDS).map((index) => takeOf(story, index + 1));
  const whole = takes.filter(({ frames }) => frames.length === FRAMES);
  const [take] = whole.toSorted((a, b) => a.worlds.length - b.worlds.length);
  if (!take) throw new Error(`In ${SEEDS} takes, the ${story.kind} never went through its story`);
  return take;
}

export async function mindStrips(browser: Browser, url: string): Promise<Buffer> {
  const tiles: Buffer[] = [];
  await withCamera(browser, url, async (camera) => {
    for (const story of STORIES) {
      const { worlds, frames } = bestTake(story);
      tiles.push(...(await camera.film(worlds, (index) => frames.includes(index))));
    }
  });
  return sheetOf(tiles, FRAMES);
}
