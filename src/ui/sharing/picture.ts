/** A result as a picture, drawn as the game is: in large pixels, with its sprites and its lettering. */

import { t } from "../../i18n/index.ts";
import { formatNumber } from "../format.ts";
import { easelOf, type Picture } from "./easel.ts";
import { ZOOM } from "./inscriptions.ts";
import type { Result } from "./result.ts";

const [WIDTH, HEIGHT] = [300, 168];
export const PICTURE = { width: WIDTH * ZOOM, height: HEIGHT * ZOOM };

const [NIGHT, NAVY, SKY, ICE] = [0x080c1c, 0x101c3c, 0x4c88d8, 0xa8d0f8];
const [WHITE, GOLD, GREEN] = [0xf4f8ff, 0xffd040, 0x78e068];
/** The sky's bands from the top, the last of them the sea. */
const BANDS = [NAVY, 0x182c58, 0x24488c, 0x305ca8, SKY, ICE, 0xffe888, GOLD, 0x24488c];
const SCENE_WIDTH = 150;
const MARGIN = 8;

export async function drawResult(result: Result): Promise<Picture> {
  const { picture, box, ...easel } = await easelOf(WIDTH, HEIGHT);
  /** Centred over the scene. */
  const sprite = (name: string, middle: number): void =>
    easel.sprite(name, SCENE_WIDTH / 2, middle, SCENE_WIDTH - 4);
  const write = (text: string, colour: number, baseline: number, zoom: number): void =>
    easel.write(text, colour, {
      left: SCENE_WIDTH + MARGIN,
      baseline,
      room: WIDTH - SCENE_WIDTH - 2 * MARGIN,
      zoom,
    });

  box(NIGHT, 0, 0, WIDTH, HEIGHT);
  BANDS.forEach((colour, band) => {
    const top = Math.round(HEIGHT * (band / (BANDS.length + 0.5)) ** 0.75);
    box(colour, 0, top, SCENE_WIDTH, HEIGHT);
    for (let x = 0; x < SCENE_WIDTH; x += 2) box(colour, x, top - 1, 1, 1);
  });
  sprite(result.boss, 92);
  sprite(result.plane, 146);
  sprite("logo", 28);
  box(GOLD, SCENE_WIDTH, 0, 1, HEIGHT);

  write(result.battle, WHITE, 20, 1.5);
  write(result.terms, ICE, 34, 1);
  write(formatNumber(result.points), GOLD, 68, 3);
  write(result.outcome, WHITE, 82, 1);
  const floor = HEIGHT - 26;
  result.bars.forEach((bar, index) => {
    const [x, height] = [SCENE_WIDTH + MARGIN + 11 * index + 1, 2 + Math.round(46 * bar)];
    box(NAVY, x, floor - 48, 10, 48);
    box(bar === 1 ? GOLD : SKY, x, floor - height, 10, height);
    box(WHITE, x, floor - height, 10, 1);
  });
  write(result.streak ?? t("Can you beat it?"), GREEN, HEIGHT - 8, 1.5);
  return picture;
}
