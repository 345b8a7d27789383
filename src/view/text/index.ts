/** Text for the field. A message is translated and set once, and then drawn on every frame. */
import { t } from "../../i18n/index.ts";
import type { Message } from "../../sim/internal.ts";
import { type Font, LARGE, SMALL } from "./fonts.ts";
import { memo } from "./memo.ts";
import { type Line, typeset } from "./typeset.ts";
import { type Block, shortened, stack, wrap } from "./wrap.ts";

export { type Font, LARGE, SMALL } from "./fonts.ts";
export { memo } from "./memo.ts";
export { type Line, typeset } from "./typeset.ts";
export { type Block, fontFor, shortened, stack, wrap } from "./wrap.ts";
export { write, writeBlock, writeCentred, writeFlushLeft, writeRight } from "./write.ts";

/** A large line that reaches further than this above or below its capitals has no room on a card. */
const MOST_OVERHANG = 5;

/** One small line, in so many px. */
export const lineOf = memo((message: Message, width: number): Line => shortened(SMALL, t(message), width));

/** Small lines, so many px wide, and no more than `most` of them. */
export const blockOf = memo(
  (message: Message, width: number, most: number): Block => stack(wrap(SMALL, t(message), width, most)),
);

/** A number as a counter shows it, with no separators. */
export const figuresOf = memo(
  (font: Font, value: number, sign?: string): Line => typeset(font, `${sign ?? ""}${value}`),
);

/** One large line if it fits, and otherwise one or two small ones. */
export function headingOf(text: string, width: number): Block {
  const line = typeset(LARGE, text);
  const fits = line.width <= width && Math.max(line.rise, line.drop) <= MOST_OVERHANG;
  // Its capitals are what is centred, so that an accent does not move it.
  return fits ? stack([{ ...line, rise: 0, drop: 0 }]) : stack(wrap(SMALL, text, width, 2), 2);
}
