/** Sets words in lines, and measures the box that they will be drawn in. */

import { t } from "../../i18n/index.ts";
import { type Language, language } from "../../i18n/language.ts";
import { type Combination, type Message, sum, WIDTH } from "../../sim/internal.ts";
import { WHITE } from "../gl/paint.ts";
import { type Font, fontFor, LARGE, type Line, memo, SMALL, wrap } from "../text/index.ts";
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

interface Row {
  line: Line;
  colour: number;
  /** The room for an icon before it, and its height, in px. */
  indent: number;
  height: number;
}

export interface Label extends Words, Size {
  style: Style;
  lines: Row[];
  /** The one that it was set in. */
  language: Language;
}

export const PADDING: Record<Style, Size> = {
  title: { width: 8, height: 4 },
  plate: { width: 4, height: 2 },
  bare: { width: 1, height: 1 },
};
const ICON_PX = 26;
const MOST_LINES = 6;

/** The font of all but titles, which the player may enlarge. */
export const bodyFont = ({ largeText }: DisplaySettings): Font => (largeText ? LARGE : SMALL);

/** A sign asks for these on every frame. */
const linesOf = memo((message: Message, font: Font, room: number): Line[] => {
  const text = t(message);
  return wrap(fontFor(font, text, room), text, room, MOST_LINES);
});

export function labelOf(words: Words, style: Style, display: DisplaySettings): Label {
  const padding = PADDING[style];
  const room = WIDTH - 2 * padding.width;
  const rowsOf = (text: Message, font: Font, colour: number, icon = 0): Row[] =>
    linesOf(text, font, room - icon).map((line, row) => {
      const indent = row === 0 ? icon : 0;
      return { line, colour, indent, height: Math.max(indent, line.rise + line.font.height + line.drop + 2) };
    });
  const body = bodyFont(display);
  const icon = words.sprite || words.combination ? ICON_PX : 0;
  const lines = rowsOf(words.text, style === "title" ? LARGE : body, words.colour, icon);
  if (words.detail) lines.push(...rowsOf(words.detail, body, WHITE));
  return {
    ...words,
    style,
    lines,
    language: language.value,
    width: Math.max(...lines.map(({ line, indent }) => indent + line.width)) + 2 * padding.width,
    height: sum(lines.map(({ height }) => height)) + 2 * padding.height,
  };
}
