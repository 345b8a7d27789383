/** Draws debug shapes in field coordinates on a canvas of any size. Lines and text stay large enough to read. */
import { CJK_FAMILY, LATIN_FAMILY } from "../../i18n/typefaces.ts";
import { clamp, HEIGHT, type Point, sum, TURN, WIDTH } from "../../sim/internal.ts";

/** The menus' colours. Pink and violet belong to enemy bullets alone. */
export const COLOURS = {
  night: "#080c1c",
  ice: "#a8d0f8",
  white: "#f4f8ff",
  gold: "#ffd040",
  green: "#78e068",
  red: "#ff7050",
};

const OUTLINE = `${COLOURS.night}90`;

export type TextSpan = [text: string, colour: string];

/** The font is crisp at multiples of this many of the canvas's px. */
const FONT_GRID = 8;
const MIN_FONT_CSS_PX = 11;

export class DebugDraw {
  readonly #context: CanvasRenderingContext2D;
  /** The font size and the stroke width, in field px. */
  readonly #em: number;
  readonly #line: number;
  readonly #labels: DOMRect[] = [];

  /** Resizes the canvas to device pixels, and clears it. */
  constructor(canvas: HTMLCanvasElement, { width, height }: { width: number; height: number }) {
    const size = {
      width: Math.round(width * devicePixelRatio),
      height: Math.round(height * devicePixelRatio),
    };
    if (canvas.width !== size.width || canvas.height !== size.height) Object.assign(canvas, size);
    const scale = size.width / WIDTH;
    const font = Math.max(MIN_FONT_CSS_PX * devicePixelRatio, FONT_GRID * scale);
    this.#em = (FONT_GRID * Math.round(font / FONT_GRID)) / scale;
    this.#line = this.#em / FONT_GRID;
    this.#context = canvas.getContext("2d") as CanvasRenderingContext2D;
    this.#context.setTransform(scale, 0, 0, scale, 0, 0);
    this.#context.clearRect(0, 0, WIDTH, HEIGHT);
    this.#context.font = `${this.#em}px ${LATIN_FAMILY}, "${CJK_FAMILY}", sans-serif`;
  }

  /** Applies to everything drawn afterwards. */
  setOpacity(opacity: number): void {
    this.#context.globalAlpha = opacity;
  }

  #stroke(colour: string, dashed: boolean, outlined = true): void {
    this.#context.setLineDash(dashed ? [3 * this.#line, 3 * this.#line] : []);
    // A dark outline keeps a line visible over snow and cloud.
    if (outlined)
      Object.assign(this.#context, { strokeStyle: OUTLINE, lineWidth: 2.5 * this.#line }).stroke();
    Object.assign(this.#context, { strokeStyle: colour, lineWidth: this.#line }).stroke();
  }

  #fill(x: number, y: number, width: number, height: number, colour: string): void {
    this.#context.fillStyle = colour;
    this.#context.fillRect(x, y, width, height);
  }

  dot({ x, y }: Point, colour: string): void {
    const side = 2 * this.#line;
    this.#fill(x - 0.8 * side, y - 0.8 * side, 1.6 * side, 1.6 * side, OUTLINE);
    this.#fill(x - side / 2, y - side / 2, side, side, colour);
  }

  path(points: Point[], colour: string, dashed = false): void {
    this.#context.beginPath();
    for (const { x, y } of points) this.#context.lineTo(x, y);
    this.#stroke(colour, dashed);
  }

  box({ x, y }: Point, halfWidth: number, halfHeight: number, colour: string): void {
    this.#context.beginPath();
    this.#context.rect(x - halfWidth, y - halfHeight, 2 * halfWidth, 2 * halfHeight);
    this.#stroke(colour, false);
  }

  /** A circle, or a sector that spans `view` radians on each side of `aim`. `tint` is the fill's alpha in hex. */
  ring(
    { x, y }: Point,
    radius: number,
    colour: string,
    { dashed = false, outlined = true, tint = "00", aim = 0, view = Math.PI } = {},
  ): void {
    this.#context.beginPath();
    if (2 * view < TURN - 0.01) this.#context.moveTo(x, y);
    this.#context.arc(x, y, radius, aim - view, aim + view);
    this.#context.closePath();
    this.#context.fillStyle = colour + tint;
    this.#context.fill();
    this.#stroke(colour, dashed, outlined);
  }

  /**
   * Rows of text on a dark background, below `y` and centred on `x`, kept inside the field.
   * A label that would overlap an earlier one is skipped.
   */
  label({ x, y }: Point, rows: TextSpan[][]): void {
    const widthOf = ([text]: TextSpan): number => this.#context.measureText(`${text} `).width;
    const width = Math.max(...rows.map((row) => sum(row.map(widthOf)))) + this.#line;
    const height = rows.length * this.#em + this.#line;
    const left = clamp(x - width / 2, 0, WIDTH - width);
    const top = clamp(y, 0, HEIGHT - height);
    const box = new DOMRect(left, top, width, height);
    if (
      this.#labels.some(
        (other) =>
          other.left < box.right && left < other.right && other.top < box.bottom && top < other.bottom,
      )
    )
      return;
    this.#labels.push(box);
    this.#fill(left, top, width, height, `${COLOURS.night}d0`);
    rows.forEach((row, index) => {
      let start = left + 2 * this.#line;
      for (const span of row) {
        this.#context.fillStyle = span[1];
        this.#context.fillText(span[0], start, top + (index + 1) * this.#em - 1.5 * this.#line);
        start += widthOf(span);
      }
    });
  }
}
