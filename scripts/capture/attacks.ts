/** The contact sheet: every attack of every boss at its fullest, in the order in which they are met. */
import type { Browser } from "@playwright/test";
import sharp from "sharp";
import { HEIGHT, kindOf, onField, STAGES, ticks, WIDTH } from "../../src/sim/internal.ts";
import { setUpCamera } from "./camera.ts";
import { type Battle, highlight, type Rate } from "./scenes.ts";

const THREAT = 0.5;
const GRID = { across: 7, shim: 4, background: "black" };
/** Each attack is watched for this long, from the start of its stage. */
const WATCHED_SECONDS = 24;
const MOMENT_SECONDS = 0.1;
const RUN_UP_SECONDS = 0.3;
/** By then the boss is in place, and the title has settled. */
const OPENING_TICKS = ticks(3);
/** How many bullets a firing beam is worth. */
const BEAM_WORTH = 25;
/** Few enough to keep the file small, and enough to keep pink from violet. */
const COLOURS = 128;

const fullest: Rate = ({ enemies, bullets, beams }) => {
  if (!enemies.some(({ attack }) => attack && attack.age > OPENING_TICKS)) return 0;
  // The answer to a close plane is the same for every boss.
  if (enemies.some(({ dangerRadius }) => dangerRadius > 0)) return 0;
  const inView = bullets.filter((bullet) => onField(bullet) && bullet.y > HEIGHT / 4);
  return inView.length + BEAM_WORTH * beams.filter(({ firing }) => firing).length;
};

export async function attackSheet(browser: Browser, url: string): Promise<Buffer> {
  const page = await browser.newPage({ viewport: { width: WIDTH, height: HEIGHT } });
  const camera = await setUpCamera(page, url);
  const tiles: Buffer[] = [];
  for (const boss of STAGES.flatMap(({ midboss, boss }) => (midboss ? [midboss, boss] : [boss]))) {
    for (let attack = 1; attack <= kindOf(boss).attacks.length; attack++) {
      const battle: Battle = {
        ...{ boss, attack, level: "normal", threat: THREAT, adaptive: false },
        holdsFire: true,
        mostSeconds: WATCHED_SECONDS,
      };
      const worlds = highlight(battle, fullest, MOMENT_SECONDS, RUN_UP_SECONDS);
      tiles.push(...(await camera.film(worlds, (index) => index === worlds.length - 1)));
    }
  }
  await page.close();
  return sharp(tiles, { join: GRID }).png({ palette: true, colours: COLOURS, dither: 0 }).toBuffer();
}
