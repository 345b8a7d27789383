/** A filmstrip of each mind, with no captions: it gets the better of a pilot who only aims, who then follows the tip. */
import type { Browser } from "@playwright/test";
import sharp from "sharp";
import { humanPilot, SKILLS } from "../../src/pilots/human.ts";
import {
  copyWorld,
  type Enemy,
  HEIGHT,
  range,
  step,
  type Tell,
  ticks,
  WIDTH,
  type World,
} from "../../src/sim/internal.ts";
import { startTrial } from "../balance/minds/measure.ts";
import { MINDS, type Mind } from "../balance/minds/table.ts";
import { setUpCamera } from "./camera.ts";

const FRAMES = 5;
const GAP = 4;
/** A frame is taken this long after its moment begins, and the next moment is not looked for until it has rested. */
const SHUTTER = ticks(0.2);
const REST = ticks(0.35);
/** An enemy above this height, in px, is still coming in. */
const ARRIVED = 90;
const SEEDS = 6;

/** What a frame waits for, given those of the strip's kind that have arrived. */
type Moment = (cast: Enemy[], world: World) => boolean;

const one =
  (holds: (enemy: Enemy) => boolean): Moment =>
  (cast) =>
    cast.some(holds);
const shows = (tell: Tell): Moment => one((enemy) => enemy.tell === tell);
const enters = (state: string): Moment => one((enemy) => enemy.state === state && enemy.stateAge < REST);
const arrived = one(() => true);
const opened = one(({ guard, guardGap }) => guard === null && guardGap > 0);
const paid: Moment = (_cast, { events }) =>
  events.some((event) => event.type === "bonus" && event.bonus === "feat");
const deflects: Moment = (cast, { events }) =>
  cast.length > 0 && events.some(({ type }) => type === "deflect");
const later: Moment = (_cast, { tick }) => tick % ticks(1) === 0;
const anyone =
  (tell: Tell): Moment =>
  (_cast, { enemies }) =>
    enemies.some((enemy) => enemy.tell === tell);

/** The moments of each strip: while the pilot only aims, and then while it follows the tip. */
const STORIES: Record<string, { aiming: Moment[]; advised: Moment[] }> = {
  dodger: { aiming: [shows("dodge"), shows("dodge")], advised: [shows("dodge"), shows("tired"), paid] },
  stalker: { aiming: [shows("stalk"), shows("brace")], advised: [shows("stalk"), enters("strike"), paid] },
  hunter: { aiming: [shows("alert"), enters("attack")], advised: [shows("lost"), shows("lost"), paid] },
  raider: { aiming: [arrived, enters("flee"), anyone("repair"), enters("fight")], advised: [paid] },
  leader: { aiming: [shows("order"), enters("screen")], advised: [opened, paid, anyone("flee")] },
  scarab: { aiming: [arrived, shows("next"), enters("swoop")], advised: [enters("peel"), paid] },
  starling: { aiming: [shows("part"), shows("part")], advised: [enters("mass"), enters("mass"), paid] },
  bulwark: { aiming: [shows("cover"), deflects], advised: [later, later, paid] },
};

interface Take {
  worlds: World[];
  /** Which of the worlds are the frames. */
  frames: number[];
}

function takeOf(mind: Mind, seed: number, aiming: Moment[], advised: Moment[]): Take {
  const world = startTrial(mind, seed);
  world.player.hp = world.player.maxHp = 3;
  world.debug.immortal = true;
  const { worlds, frames }: Take = { worlds: [], frames: [] };
  const moments = [...aiming, ...advised];
  const pilot = humanPilot(SKILLS.regular, seed, (now) =>
    frames.length < aiming.length ? undefined : mind.tip(now),
  );
  const sinceFrame = (): number => worlds.length - (frames.at(-1) ?? -REST);
  while (world.status === "playing" && (frames.length < FRAMES || sinceFrame() <= 0)) {
    step(world, pilot(world));
    const cast = world.enemies.filter(({ kind, y }) => kind === mind.kind && y >= ARRIVED);
    const moment = moments[frames.length];
    if ((moment === paid || sinceFrame() >= REST) && moment?.(cast, world))
      frames.push(worlds.length + SHUTTER);
    if (frames.length > 0) worlds.push(copyWorld(world));
  }
  return { worlds, frames: frames.filter((frame) => frame < worlds.length) };
}

/** The shortest take that has every moment, which is the one with least else going on. */
function bestTake(mind: Mind, aiming: Moment[], advised: Moment[]): Take {
  const takes = range(SEEDS).map((index) => takeOf(mind, index + 1, aiming, advised));
  const whole = takes.filter(({ frames }) => frames.length === FRAMES);
  const [take] = whole.toSorted((a, b) => a.worlds.length - b.worlds.length);
  if (!take) throw new Error(`In ${SEEDS} takes, the ${mind.kind} never went through its story`);
  return take;
}

export async function mindStrips(browser: Browser, url: string): Promise<Buffer> {
  const page = await browser.newPage({ viewport: { width: WIDTH, height: HEIGHT } });
  const camera = await setUpCamera(page, url);
  const tiles: Buffer[] = [];
  for (const mind of MINDS) {
    const story = STORIES[mind.kind];
    if (!story) continue;
    const { worlds, frames } = bestTake(mind, story.aiming, story.advised);
    tiles.push(...(await camera.film(worlds, (index) => frames.includes(index))));
  }
  await page.close();
  return sharp(tiles, { join: { across: FRAMES, shim: GAP } })
    .png({ palette: true, dither: 0 })
    .toBuffer();
}
