/** The contact sheet of set pieces: each at its busiest, in the order in which they are met. */
import type { Browser } from "@playwright/test";
import { onField, STAGES } from "../../src/sim/internal.ts";
import { withCamera } from "./camera.ts";
import { highlight, type Rate } from "./scenes.ts";
import { sheetOf } from "./sheet.ts";

const ACROSS = 6;
const MOMENT_SECONDS = 0.3;
const RUN_UP_SECONDS = 1;
/** In px from the top. Below it, an enemy is clear of the HUD. */
const CLEAR = 60;

const busiest: Rate = ({ enemies }) => enemies.filter((enemy) => onField(enemy) && enemy.y > CLEAR).length;

export async function setPieceSheet(browser: Browser, url: string): Promise<Buffer> {
  const tiles: Buffer[] = [];
  await withCamera(browser, url, async (camera) => {
    for (const [index, { waves }] of STAGES.entries()) {
      for (const scene of waves.filter(({ place }) => place?.title)) {
        const worlds = highlight({ stage: index + 1, scene }, busiest, MOMENT_SECONDS, RUN_UP_SECONDS);
        tiles.push(...(await camera.film(worlds, (frame) => frame === worlds.length - 1)));
      }
    }
  });
  return sheetOf(tiles, ACROSS);
}
