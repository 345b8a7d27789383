/** Draws in the field's px on a canvas of any size. Lines and letters keep to a size that can be read. */
import { HEIGHT, WIDTH } from "../../sim/field.ts";
import { sum } from "../../sim/math/lists.ts";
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

const EDGE = `${INK.night}90`;

export type Words = [text: string, colour: string];

const FULL_TURN = 2 * Math.PI;
/** The font is crisp at multiples of this many of the canvas's px. */
const FONT_GRID = 8;
const LEAST_FONT_CSS_PX = 11;

export class Pen {
  readonly #ink: CanvasRenderingContext2D;
  /** A line of text's height, and a line's width, in the field's px. */
  readonly #em: number;
  readonly #line: number;
  readonly #plates: DOMRect[] = [];

  /** Clears the canvas, having sized it to the screen's own pixels. */
  constructor(canvas: HTMLCanvasElement, { width, height }: { width: number; height: number }) {
    const size = {
      width: Math.round(width * devicePixelRatio),
      height: Math.round(height * devicePixelRatio),
    };
    if (canvas.width !== size.width || canvas.height !== size.height) Object.assign(canvas, size);
    const scale = size.width / WIDTH;
    const font = Math.max(LEAST_FONT_CSS_PX * devicePixelRatio, FONT_GRID * scale);
    this.#em = (FONT_GRID * Math.round(font / FONT_GRID)) / scale;
    this.#line = this.#em / FONT_GRID;
    this.#ink = canvas.getContext("2d") as CanvasRenderingContext2D;
    this.#ink.setTransform(scale, 0, 0, scale, 0, 0);
    this.#ink.clearRect(0, 0, WIDTH, HEIGHT);
    this.#ink.font = `${this.#em}px Tiny5`;
  }

  /** The opacity of all that follows. */
  fade(opacity: number): void {
    this.#ink.globalAlpha = opacity;
  }

  #stroke(colour: string, dashed: boolean, edged = true): void {
    this.#ink.setLineDash(dashed ? [3 * this.#line, 3 * this.#line] : []);
    // A dark edge keeps a line clear over snow and cloud.
    if (edged) Object.assign(this.#ink, { strokeStyle: EDGE, lineWidth: 2.5 * this.#line }).stroke();
    Object.assign(this.#ink, { strokeStyle: colour, lineWidth: this.#line }).stroke();
  }

  #fill(x: number, y: number, width: number, height: number, colour: string): void {
    this.#ink.fillStyle = colour;
    this.#ink.fillRect(x, y, width, height);
  }

  dot({ x, y }: Point, colour: string): void {
    const side = 2 * this.#line;
    this.#fill(x - 0.8 * side, y - 0.8 * side, 1.6 * side, 1.6 * side, EDGE);
    this.#fill(x - side / 2, y - side / 2, side, side, colour);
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
    { dashed = false, edged = true, tint = "00", aim = 0, view = Math.PI } = {},
  ): void {
    this.#ink.beginPath();
    if (2 * view < FULL_TURN - 0.01) this.#ink.moveTo(x, y);
    this.#ink.arc(x, y, radius, aim - view, aim + view);
    this.#ink.closePath();
    this.#ink.fillStyle = colour + tint;
    this.#ink.fill();
    this.#stroke(colour, dashed, edged);
  }

  /**
   * Rows of words on a dark plate, under `y` and centred on `x` as far as the field's edges allow.
   * One that would lie over an earlier plate is left out.
   */
  plate({ x, y }: Point, rows: Words[][]): void {
    const widthOf = ([text]: Words): number => this.#ink.measureText(`${text} `).width;
    const width = Math.max(...rows.map((row) => sum(row.map(widthOf)))) + this.#line;
    const height = rows.length * this.#em + this.#line;
    const left = clamp(x - width / 2, 0, WIDTH - width);
    const top = clamp(y, 0, HEIGHT - height);
    const box = new DOMRect(left, top, width, height);
    if (
      this.#plates.some(
        (other) =>
          other.left < box.right && left < other.right && other.top < box.bottom && top < other.bottom,
      )
    )
      return;
    this.#plates.push(box);
    this.#fill(left, top, width, height, `${INK.night}d0`);
    rows.forEach((row, index) => {
      let start = left + 2 * this.#line;
      for (const words of row) {
        this.#ink.fillStyle = words[1];
        this.#ink.fillText(words[0], start, top + (index + 1) * this.#em - 1.5 * this.#line);
        start += widthOf(words);
      }
    });
  }
}
