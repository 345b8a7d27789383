/** The picture that a chat app shows for a link to the game: the logo, between two battles. */
import type { Browser } from "@playwright/test";
import sharp from "sharp";
import { HEIGHT, WIDTH } from "../../src/sim/internal.ts";
import { PREVIEW } from "../build/preview.ts";
import { setUpCamera } from "./camera.ts";
import { bossFight, dogfight } from "./scenes.ts";
import { squeeze } from "./sheet.ts";
import { isLast, runUp } from "./stills.ts";

const SCALE = 2;
const SIZE = { width: PREVIEW.width / SCALE, height: PREVIEW.height / SCALE };

/** The part of the field that is shown, which leaves out the HUD. */
const CROP = { left: 30, top: 50, width: 180, height: SIZE.height };

/** Runs on the title screen, which has the logo and the font. */
function drawMiddle({ width, height }: typeof SIZE): string {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const context = canvas.getContext("2d") as CanvasRenderingContext2D;
  const logo = document.querySelector(".logo canvas") as HTMLCanvasElement;
  context.fillStyle = "#101c3c";
  context.fillRect(0, 0, width, height);
  context.drawImage(logo, Math.round((width - logo.width) / 2), 160 - logo.height);
  context.font = "16px Tiny5";
  context.fillStyle = "#a8d0f8";
  for (const [index, line] of ["Enemies that visibly think.", "Plays offline."].entries())
    context.fillText(line, Math.round((width - context.measureText(line).width) / 2), 200 + 22 * index);
  return canvas.toDataURL().split(",")[1] as string;
}

export async function previewPicture(browser: Browser, url: string): Promise<Buffer> {
  const page = await browser.newPage({ viewport: { width: WIDTH, height: HEIGHT } });
  await page.goto(url);
  await page.getByText("Ready offline").waitFor({ state: "attached" });
  const middle = Buffer.from(await page.evaluate(drawMiddle, SIZE), "base64");
  const camera = await setUpCamera(page, url);
  const battles = [
    ...(await camera.film(runUp({ stage: 2 }, dogfight), isLast)),
    ...(await camera.film(runUp({ stage: 1 }, bossFight), isLast)),
  ];
  await page.close();
  const sides = await Promise.all(
    battles.map(async (battle, index) => ({
      input: await sharp(battle).extract(CROP).toBuffer(),
      gravity: index === 0 ? "west" : "east",
    })),
  );
  const small = await sharp(middle).composite(sides).toBuffer();
  return squeeze(sharp(small).resize({ width: PREVIEW.width, kernel: "nearest" }));
}
