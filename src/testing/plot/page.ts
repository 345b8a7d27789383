import { WIDTH } from "../../sim/internal.ts";
import { CHARACTER, LABEL_SIZE } from "./field.ts";
import { INK } from "./marks.ts";
import { element, moved, text } from "./svg.ts";

const MARGIN = 10;
const COLUMNS = 5;
const TITLE_SIZE = 11;
export const LINE = 13;

/** A drawing as wide as the field. */
export interface Panel {
  svg: string;
  height: number;
}

/** SVG text with panels laid out in rows, under a title. */
export function page(panels: Panel[], title: string): string {
  const columns = Math.min(COLUMNS, panels.length);
  const width = columns * (WIDTH + MARGIN) + MARGIN;
  const titleWidth = title.length * TITLE_SIZE * CHARACTER;
  const rows: string[] = [];
  let y = title ? MARGIN + LINE + 3 : MARGIN;
  for (let first = 0; first < panels.length; first += columns) {
    const row = panels.slice(first, first + columns);
    rows.push(...row.map(({ svg }, column) => moved({ x: MARGIN + column * (WIDTH + MARGIN), y }, svg)));
    y += Math.max(...row.map(({ height }) => height)) + MARGIN;
  }
  const scale = columns === 1 ? 1.5 : 1.2;
  const svg = element(
    "svg",
    {
      xmlns: "http://www.w3.org/2000/svg",
      viewBox: `0 0 ${width} ${y}`,
      width: width * scale,
      height: y * scale,
      "font-family": "ui-monospace, Menlo, Consolas, 'DejaVu Sans Mono', monospace",
      "font-size": LABEL_SIZE,
      "stroke-linecap": "round",
      "stroke-linejoin": "round",
    },
    element("rect", { width, height: y, rx: 6, fill: INK.paper }),
    title &&
      text(title, {
        x: MARGIN,
        y: MARGIN + 9,
        fill: INK.text,
        "font-size": TITLE_SIZE * Math.min(1, (width - 2 * MARGIN) / titleWidth),
        "font-weight": "bold",
      }),
    ...rows,
  );
  return `${svg}\n`;
}
