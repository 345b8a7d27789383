/** A filmstrip of each mind, with no captions: a pilot who follows the tip meets the first of its kind. */
import type { Browser } from "@playwright/test";
import sharp from "sharp";
import { humanPilot, SKILLS } from "../../src/pilots/human.ts";
import { copyWorld, HEIGHT, range, step, ticks, WIDTH, type World } from "../../src/sim/internal.ts";
import { startTrial } from "../balance/minds/measure.ts";
import { MINDS, type Mind } from "../balance/minds/table.ts";
import { setUpCamera } from "./camera.ts";

const FRAMES = 7;
const GAP = 4;
/** A strip starts this long after its enemy appears, and ends this long after it has gone. */
const LEAD_IN = ticks(1.1);
const LEAD_OUT = ticks(0.4);
/** The pilot only aims at first, so that the strip shows the mind at work before it is outwitted. */
const AIMING = ticks(3);

function takeOf(mind: Mind): World[] {
  const world = startTrial(mind, 1);
  world.player.hp = world.player.maxHp = 3;
  world.debug.immortal = true;
  let [id, since, until] = [0, Number.POSITIVE_INFINITY, Number.POSITIVE_INFINITY];
  const pilot = humanPilot(SKILLS.regular, 1, (now) =>
    now.tick > since + AIMING ? mind.tip(now) : undefined,
  );
  const worlds: World[] = [];
  while (world.status === "playing" && world.tick < until) {
    step(world, pilot(world));
    const first = world.enemies.find(({ kind, entered }) => kind === mind.kind && entered);
    if (first && id === 0) [id, since] = [first.id, world.tick];
    if (id !== 0 && first?.id !== id) until = Math.min(until, world.tick + LEAD_OUT);
    if (world.tick >= since + LEAD_IN) worlds.push(copyWorld(world));
  }
  return worlds;
}

export async function mindStrips(browser: Browser, url: string): Promise<Buffer> {
  const page = await browser.newPage({ viewport: { width: WIDTH, height: HEIGHT } });
  const camera = await setUpCamera(page, url);
  const tiles: Buffer[] = [];
  for (const mind of MINDS) {
    const worlds = takeOf(mind);
    const wanted = range(FRAMES).map((frame) => Math.round((frame * (worlds.length - 1)) / (FRAMES - 1)));
    tiles.push(...(await camera.film(worlds, (index) => wanted.includes(index))));
  }
  await page.close();
  return sharp(tiles, { join: { across: FRAMES, shim: GAP } })
    .png({ palette: true, dither: 0 })
    .toBuffer();
}
