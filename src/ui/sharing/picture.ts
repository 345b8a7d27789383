/** A result as a picture, drawn as the game is: in large pixels, with its sprites and its typeface. */
import { sheet } from "../../../sprites/page/sheet.ts";
import { frameOf } from "../kit/sprite.tsx";
import type { Result } from "./result.ts";

const ZOOM = 4;
const [WIDTH, HEIGHT] = [300, 168];
export const PICTURE = { width: WIDTH * ZOOM, height: HEIGHT * ZOOM };

/** The sky's bands from the top, the last of them the sea. */
const SKY = [
  "#101c3c",
  "#182c58",
  "#24488c",
  "#305ca8",
  "#4c88d8",
  "#a8d0f8",
  "#ffe888",
  "#ffd040",
  "#24488c",
];
const SCENE_WIDTH = 150;
const MARGIN = 8;

export async function drawResult(canvas: HTMLCanvasElement, result: Result): Promise<void> {
  const atlas = await createImageBitmap(await sheet);
  await document.fonts.load("8px Tiny5", "A0");
  const pen = canvas.getContext("2d") as CanvasRenderingContext2D;
  const theme = getComputedStyle(canvas);
  pen.setTransform(ZOOM, 0, 0, ZOOM, 0, 0);
  pen.imageSmoothingEnabled = false;

  const use = (colour: string): void => {
    pen.fillStyle = theme.getPropertyValue(`--${colour}`) || colour;
  };
  function box(colour: string, x: number, y: number, width: number, height: number): void {
    use(colour);
    pen.fillRect(x, y, width, height);
  }
  /** Centred over the scene, and halved until it fits there. */
  function sprite(name: string, middle: number, zoom = 1): void {
    const [x = 0, y = 0, width = 0, height = 0] = frameOf(name) ?? [];
    const scale = Math.min(zoom, Math.floor((ZOOM * (SCENE_WIDTH - 4)) / width) / ZOOM);
    const [across, down] = [width * scale, height * scale];
    pen.drawImage(
      atlas,
      x,
      y,
      width,
      height,
      Math.round((SCENE_WIDTH - across) / 2),
      Math.round(middle - down / 2),
      across,
      down,
    );
  }
  function write(text: string, colour: string, baseline: number, size = 8): void {
    use(colour);
    pen.font = `${size}px Tiny5`;
    pen.fillText(text, SCENE_WIDTH + MARGIN, baseline, WIDTH - SCENE_WIDTH - 2 * MARGIN);
  }

  box("night", 0, 0, WIDTH, HEIGHT);
  SKY.forEach((colour, band) => {
    const top = Math.round(HEIGHT * (band / (SKY.length + 0.5)) ** 0.75);
    box(colour, 0, top, SCENE_WIDTH, HEIGHT);
    for (let x = 0; x < SCENE_WIDTH; x += 2) box(colour, x, top - 1, 1, 1);
  });
  sprite(result.boss, 92);
  sprite(result.plane, 146);
  sprite("logo", 28);
  box("gold", SCENE_WIDTH, 0, 1, HEIGHT);

  write(result.battle, "white", 20, 16);
  write(result.terms, "ice", 34);
  write(result.points, "gold", 68, 32);
  write(result.outcome, "white", 82);
  const floor = HEIGHT - 26;
  result.bars.forEach((bar, index) => {
    const [x, height] = [SCENE_WIDTH + MARGIN + 11 * index + 1, 2 + Math.round(46 * bar)];
    box("navy", x, floor - 48, 10, 48);
    box(bar === 1 ? "gold" : "sky", x, floor - height, 10, height);
    box("white", x, floor - height, 10, 1);
  });
  write(result.streak ?? "Can you beat it?", "green", HEIGHT - 8, 16);
}
