/** The contact sheet: every attack of every boss at its fullest, in the order in which they are met. */
import type { Browser } from "@playwright/test";
import { builtInKind, onField, STAGES, ticks, WIDTH } from "../../src/sim/internal.ts";
import { withCamera } from "./camera.ts";
import { type Battle, highlight, type Rate } from "./scenes.ts";
import { sheetOf } from "./sheet.ts";

const THREAT = 0.5;
const ACROSS = 9;
/** Each attack is watched for this long, from the start of its stage. */
const WATCHED_SECONDS = 24;
const MOMENT_SECONDS = 0.1;
const RUN_UP_SECONDS = 0.3;
/** By then the boss is in place, and the title has settled. */
const OPENING_TICKS = ticks(3);
/** Bullets count by the squares of this many px that they cover, so that a figure is shown open and not in a heap. */
const CELL_PX = 8;
/** The part of the field in which a figure shows best. */
const MIDDLE = { top: 70, bottom: 330 };
/** In squares: what a firing beam is worth, and what it costs for the plane to be at the edge. */
const BEAM_WORTH = 6;
const EDGE_COST = 6;

const fullest: Rate = ({ enemies, bullets, beams, player }) => {
  if (!enemies.some(({ attack }) => attack && attack.age > OPENING_TICKS)) return 0;
  // The answer to a close plane is the same for every boss.
  if (enemies.some(({ dangerRadius }) => dangerRadius > 0)) return 0;
  const cells = bullets
    .filter((bullet) => onField(bullet) && bullet.y > MIDDLE.top && bullet.y < MIDDLE.bottom)
    .map(({ x, y }) => `${Math.floor(x / CELL_PX)} ${Math.floor(y / CELL_PX)}`);
  const firing = beams.filter((beam) => beam.firing).length;
  return new Set(cells).size + BEAM_WORTH * firing - EDGE_COST * Math.abs((2 * player.x) / WIDTH - 1);
};

export async function attackSheet(browser: Browser, url: string): Promise<Buffer> {
  const tiles: Buffer[] = [];
  await withCamera(browser, url, async (camera) => {
    for (const boss of STAGES.flatMap(({ midboss, boss }) => (midboss ? [midboss, boss] : [boss]))) {
      for (let attack = 1; attack <= builtInKind(boss).attacks.length; attack++) {
        const battle: Battle = {
          ...{ boss, attack, level: "normal", threat: THREAT, adaptive: false },
          holdsFire: true,
          mostSeconds: WATCHED_SECONDS,
        };
        const worlds = highlight(battle, fullest, MOMENT_SECONDS, RUN_UP_SECONDS);
        tiles.push(...(await camera.film(worlds, (index) => index === worlds.length - 1)));
      }
    }
  });
  return sheetOf(tiles, ACROSS);
}
