/** Draws in the field's px on a canvas of any size. Lines and letters keep to a size that can be read. */
import { HEIGHT, WIDTH } from "../../sim/field.ts";
import { clamp } from "../../sim/math/scalar.ts";
import type { Point } from "../../sim/world.ts";

/** The menus' colours. Pink and violet belong to enemy bullets alone. */
export const INK = {
  night: "#080c1c",
  ice: "#a8d0f8",
  white: "#f4f8ff",
  gold: "#ffd040",
  green: "#78e068",
  red: "#ff7050",
};

const FULL_TURN = 2 * Math.PI;
/** The font is crisp at multiples of this many of the canvas's px. */
const FONT_GRID = 8;
const LEAST_FONT_CSS_PX = 11;

export class Pen {
  readonly #ink: CanvasRenderingContext2D;
  /** A line of text's height, and a line's width, in the field's px. */
  readonly em: number;
  readonly #line: number;

  /** Clears the canvas, having sized it to the screen's own pixels. */
  constructor(canvas: HTMLCanvasElement, { width, height }: { width: number; height: number }) {
    const size = {
      width: Math.round(width * devicePixelRatio),
      height: Math.round(height * devicePixelRatio),
    };
    if (canvas.width !== size.width || canvas.height !== size.height) Object.assign(canvas, size);
    const scale = size.width / WIDTH;
    const font = Math.max(LEAST_FONT_CSS_PX * devicePixelRatio, FONT_GRID * scale);
    this.em = (FONT_GRID * Math.round(font / FONT_GRID)) / scale;
    this.#line = this.em / FONT_GRID;
    this.#ink = canvas.getContext("2d") as CanvasRenderingContext2D;
    this.#ink.setTransform(scale, 0, 0, scale, 0, 0);
    this.#ink.clearRect(0, 0, WIDTH, HEIGHT);
    this.#ink.font = `${this.em}px Tiny5`;
    this.#ink.lineWidth = this.#line;
  }

  /** The opacity of all that follows. */
  fade(opacity: number): void {
    this.#ink.globalAlpha = opacity;
  }

  #stroke(colour: string, dashed: boolean): void {
    this.#ink.setLineDash(dashed ? [3 * this.#line, 3 * this.#line] : []);
    this.#ink.strokeStyle = colour;
    this.#ink.stroke();
  }

  fill(x: number, y: number, width: number, height: number, colour: string): void {
    this.#ink.fillStyle = colour;
    this.#ink.fillRect(x, y, width, height);
  }

  dot({ x, y }: Point, colour: string, radius = this.#line): void {
    this.fill(x - radius, y - radius, 2 * radius, 2 * radius, colour);
  }

  path(points: Point[], colour: string, dashed = false): void {
    this.#ink.beginPath();
    for (const { x, y } of points) this.#ink.lineTo(x, y);
    this.#stroke(colour, dashed);
  }

  box({ x, y }: Point, halfWidth: number, halfHeight: number, colour: string): void {
    this.#ink.beginPath();
    this.#ink.rect(x - halfWidth, y - halfHeight, 2 * halfWidth, 2 * halfHeight);
    this.#stroke(colour, false);
  }

  /** A circle or, given a direction and how far to each side of it, a slice of one. `tint` is a two-digit alpha. */
  ring(
    { x, y }: Point,
    radius: number,
    colour: string,
    { dashed = false, tint = "00", aim = 0, view = Math.PI } = {},
  ): void {
    this.#ink.beginPath();
    if (2 * view < FULL_TURN - 0.01) this.#ink.moveTo(x, y);
    this.#ink.arc(x, y, radius, aim - view, aim + view);
    this.#ink.closePath();
    this.#ink.fillStyle = colour + tint;
    this.#ink.fill();
    this.#stroke(colour, dashed);
  }

  /** Lines of text on a dark plate, under `y` and centred on `x` as far as the field's edges allow. */
  plate({ x, y }: Point, lines: [text: string, colour: string][]): void {
    const width = Math.max(...lines.map(([text]) => this.#ink.measureText(text).width)) + 3 * this.#line;
    const height = lines.length * this.em + this.#line;
    const left = clamp(x - width / 2, 0, WIDTH - width);
    const top = clamp(y, 0, HEIGHT - height);
    this.fill(left, top, width, height, `${INK.night}d0`);
    lines.forEach(([text, colour], row) => {
      this.#ink.fillStyle = colour;
      this.#ink.fillText(text, left + 2 * this.#line, top + (row + 1) * this.em - 1.5 * this.#line);
    });
  }
}
