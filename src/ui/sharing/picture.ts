/** A result as a picture, drawn as the game is: in large pixels, with its sprites and its lettering. */
import { encode } from "fast-png";
import { sheet } from "../../../sprites/page/sheet.ts";
import { cutOut, fill, rgbOf, stamp } from "../kit/pixels.ts";
import { frameOf, glyphsOf } from "../kit/sprite.tsx";
import type { Result } from "./result.ts";

const ZOOM = 4;
const [WIDTH, HEIGHT] = [300, 168];
export const PICTURE = { width: WIDTH * ZOOM, height: HEIGHT * ZOOM };

const [NIGHT, NAVY, SKY, ICE] = [0x080c1c, 0x101c3c, 0x4c88d8, 0xa8d0f8];
const [WHITE, GOLD, GREEN] = [0xf4f8ff, 0xffd040, 0x78e068];
/** The sky's bands from the top, the last of them the sea. */
const BANDS = [NAVY, 0x182c58, 0x24488c, 0x305ca8, SKY, ICE, 0xffe888, GOLD, 0x24488c];
const SCENE_WIDTH = 150;
const MARGIN = 8;

/** The largest scale, up to `zoom`, at which so many pixels fit in `room`. Each stays a whole square. */
const scaleToFit = (width: number, room: number, zoom: number): number =>
  Math.max(1, Math.min(zoom * ZOOM, Math.floor((ZOOM * room) / width)));

export async function drawResult(result: Result): Promise<ImageData> {
  const atlas = await sheet;
  const image = new ImageData(PICTURE.width, PICTURE.height);

  function box(colour: number, x: number, y: number, width: number, height: number): void {
    fill(image, rgbOf(colour), x * ZOOM, y * ZOOM, width * ZOOM, height * ZOOM);
  }
  /** Centred over the scene. */
  function sprite(name: string, middle: number): void {
    const frame = frameOf(name);
    if (!frame) return;
    const art = cutOut(atlas, frame);
    const scale = scaleToFit(art.width, SCENE_WIDTH - 4, 1);
    const left = Math.round((SCENE_WIDTH * ZOOM - art.width * scale) / 2);
    stamp(image, art, left, Math.round(middle * ZOOM - (art.height * scale) / 2), scale);
  }
  function write(text: string, colour: number, baseline: number, zoom: number): void {
    const letters = glyphsOf("font", text).map((frame) => cutOut(atlas, frame));
    const width = letters.reduce((total, letter) => total + letter.width + 1, 0);
    const scale = scaleToFit(width, WIDTH - SCENE_WIDTH - 2 * MARGIN, zoom);
    let left = (SCENE_WIDTH + MARGIN) * ZOOM;
    for (const letter of letters) {
      stamp(image, letter, left, baseline * ZOOM - letter.height * scale, scale, rgbOf(colour));
      left += (letter.width + 1) * scale;
    }
  }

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
  write(result.points, GOLD, 68, 3);
  write(result.outcome, WHITE, 82, 1);
  const floor = HEIGHT - 26;
  result.bars.forEach((bar, index) => {
    const [x, height] = [SCENE_WIDTH + MARGIN + 11 * index + 1, 2 + Math.round(46 * bar)];
    box(NAVY, x, floor - 48, 10, 48);
    box(bar === 1 ? GOLD : SKY, x, floor - height, 10, height);
    box(WHITE, x, floor - height, 10, 1);
  });
  write(result.streak ?? "Can you beat it?", GREEN, HEIGHT - 8, 1.5);
  return image;
}

export const toPng = (image: ImageData): Blob =>
  new Blob([encode(image) as Uint8Array<ArrayBuffer>], { type: "image/png" });
