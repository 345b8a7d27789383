/** Sets words in lines, and measures the box that they will be drawn in. */
import { t } from "../../i18n/index.ts";
import { type Combination, type Message, sum, WIDTH } from "../../sim/internal.ts";
import { WHITE } from "../gl/paint.ts";
import { type Font, LARGE, SMALL, widthOf, wrap } from "../hud/text.ts";
import type { DisplaySettings } from "../types.ts";
import type { Size } from "./box.ts";

export interface Words {
  text: Message;
  colour: number;
  /** Under the text, in white. */
  detail?: string;
  /** Before the text: a sprite's name, or a combination's icon. */
  sprite?: string;
  combination?: Combination;
}

/** A `title` is in large letters between two rules. A `plate` is small, on a dark ground, and `bare` words have none. */
export type Style = "title" | "plate" | "bare";

export interface Line {
  text: string;
  font: Font;
  colour: number;
  /** The room for an icon before it, and its height, in px. */
  indent: number;
  height: number;
}

export interface Label extends Words, Size {
  style: Style;
  lines: Line[];
}

export const PADDING: Record<Style, Size> = {
  title: { width: 8, height: 4 },
  plate: { width: 4, height: 2 },
  bare: { width: 1, height: 1 },
};
const ICON_PX = 26;

/** The font of all but titles, which the player may enlarge. */
export const bodyFont = ({ largeText }: DisplaySettings): Font => (largeText ? LARGE : SMALL);

export function labelOf(words: Words, style: Style, display: DisplaySettings): Label {
  const padding = PADDING[style];
  const room = WIDTH - 2 * padding.width;
  const linesOf = (text: Message, font: Font, colour: number, icon = 0): Line[] =>
    wrap(font, t(text).toUpperCase(), room - icon).map((each, row) => {
      const indent = row === 0 ? icon : 0;
      return { text: each, font, colour, indent, height: Math.max(indent, font.height + 2) };
    });
  const body = bodyFont(display);
  const icon = words.sprite || words.combination ? ICON_PX : 0;
  const lines = [
    ...linesOf(words.text, style === "title" ? LARGE : body, words.colour, icon),
    ...(words.detail ? linesOf(words.detail, body, WHITE) : []),
  ];
  const widest = Math.max(...lines.map(({ text, font, indent }) => indent + widthOf(font, text)));
  return {
    ...words,
    style,
    lines,
    width: Math.min(WIDTH, widest + 2 * padding.width),
    height: sum(lines.map(({ height }) => height)) + 2 * padding.height,
  };
}
