/** Breaks text into lines that fit, and stacks them. */
import { type Font, SMALL } from "./fonts.ts";
import { clustersOf, type Line, typeset, WIDE } from "./typeset.ts";

export interface Block {
  /** Each with the px from the block's top to its capitals. */
  lines: (Line & { top: number })[];
  width: number;
  height: number;
}

const SOFT_HYPHEN = "\u00ad";
/** A line of Chinese may not end with the first of these, nor begin with the second. */
const OPENING = "[(“‘（「『《【]";
const CLOSING = "[ .,:;!?%)”’…—·、。，：；！？）」』》】]";
/** After a space or a soft hyphen, and beside a wide character. */
const BREAK = new RegExp(
  `(?<=[ ${SOFT_HYPHEN}])|(?<!${OPENING})(?:(?<=${WIDE})|(?=${WIDE}))(?!${CLOSING})`,
  "u",
);
/** A guess, for a word that is longer than a line: before a consonant that has a vowel after it. */
const SYLLABLE =
  /(?<=\p{L}{2})(?<!s(?=ch))(?=(?:s?ch|[bcdfgj-np-tvwxzбвгджзк-нпр-тф-щ])[aeiouà-æè-ïò-öù-üаеёиоуыэюя]\p{L})/giu;

const lineFrom = (font: Font, text: string): Line => typeset(font, text.trimEnd().replace(/\u00ad$/, "-"));

/** The small font, if a word would have to be broken in this one. */
export const fontFor = (font: Font, text: string, width: number): Font =>
  text.split(BREAK).every((word) => lineFrom(font, word).width <= width) ? font : SMALL;

/** A line of at most `width` px, which ends in an ellipsis if it had to be cut. */
export function shortened(font: Font, text: string, width: number): Line {
  const clusters = clustersOf(text);
  let line = typeset(font, text);
  while (line.width > width && clusters.pop()) line = typeset(font, `${clusters.join("").trimEnd()}…`);
  return line;
}

/** Lines of at most `width` px. If there are more than `most`, the last is cut short. */
export function wrap(font: Font, text: string, width: number, most = Number.POSITIVE_INFINITY): Line[] {
  const fits = (part: string): boolean => lineFrom(font, part).width <= width;
  const lines: string[] = [];
  for (const paragraph of text.split("\n")) {
    const pieces = paragraph
      .split(BREAK)
      .flatMap((word) => (fits(word) ? word : word.replace(SYLLABLE, SOFT_HYPHEN).split(/(?<=[-\u00ad])/)))
      .flatMap((piece) => (fits(piece) ? piece : clustersOf(piece)));
    let line = "";
    for (const piece of pieces) {
      if (line && !fits(line + piece)) {
        lines.push(line);
        line = "";
      }
      line += piece;
    }
    lines.push(line);
  }
  const set = lines.slice(0, most).map((line) => lineFrom(font, line));
  if (lines.length > most) set[most - 1] = shortened(font, lines.slice(most - 1).join(""), width);
  return set;
}

/** Lines are `leading` px apart, or further where their accents or their characters need it. */
export function stack(lines: Line[], leading = 3): Block {
  let [foot, drop] = [0, 0];
  const stacked = lines.map((line, row) => {
    const top = foot + (row === 0 ? line.rise : Math.max(leading, line.rise + (drop > 0 ? drop + 2 : 1)));
    [foot, drop] = [top + line.font.height, line.drop];
    return { ...line, top };
  });
  return { lines: stacked, width: Math.max(...lines.map(({ width }) => width)), height: foot + drop };
}
