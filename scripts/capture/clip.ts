/** The README's clip: enemies that think, and then the last boss brought down. */
import type { Browser } from "@playwright/test";
import sharp from "sharp";
import { HEIGHT, WIDTH, type World } from "../../src/sim/internal.ts";
import { withCamera } from "./camera.ts";
import { CHANNELS, flatten } from "./flatten.ts";
import { bossFall, dogfight, highlight } from "./scenes.ts";

/** A GIF counts in hundredths of a second, so the clip plays a twenty-fifth faster than the game. */
const FRAME = { ticks: 5, ms: 80 };

export async function clip(browser: Browser, url: string): Promise<Buffer> {
  const takes: World[][] = [
    highlight({ stage: 1 }, dogfight, 3),
    highlight({ stage: 4 }, dogfight, 2),
    bossFall({ stage: 5, boss: true }, 1.5, 2.5),
  ];
  const flattened: Buffer[] = [];
  await withCamera(browser, url, async (camera) => {
    for (const worlds of takes) {
      const frames = await camera.film(worlds, (tick) => tick % FRAME.ticks === 0);
      // Each take is flattened alone, so that no landscape borrows another's colours.
      flattened.push(
        flatten(
          await sharp(frames, { join: { animated: true } })
            .removeAlpha()
            .raw()
            .toBuffer(),
        ),
      );
    }
  });

  const pixels = Buffer.concat(flattened);
  const height = pixels.length / (WIDTH * CHANNELS);
  const delay = new Array(height / HEIGHT).fill(FRAME.ms);
  const raw = { width: WIDTH, height, pageHeight: HEIGHT, channels: CHANNELS } as const;
  return sharp(pixels, { raw }).gif({ delay, dither: 0 }).toBuffer();
}
