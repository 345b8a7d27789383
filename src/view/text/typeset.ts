/** Sets one line of text, in any script, in capitals. */
import { CHARACTERS, MARKS_ABOVE, MARKS_BELOW } from "../../../sprites/characters.ts";
import type { Frame } from "../../../sprites/sprite.ts";
import { capitals } from "../../i18n/format.ts";
import { type Font, SPELLINGS } from "./fonts.ts";
import { RIGHT_TO_LEFT, type Run, runOf } from "./runs.ts";

/** A glyph of the atlas or a run, so many px from the left of its line and from the top of a capital. */
export type Stamp = { x: number; y: number } & ({ frame: Frame; run?: never } | { run: Run; frame?: never });

export interface Line {
  text: string;
  font: Font;
  stamps: Stamp[];
  width: number;
  /** How far it reaches above and below its font's capitals, in px. */
  rise: number;
  drop: number;
}

/** Characters that stand alone, with no spaces between their words. */
export const WIDE = "[\\p{sc=Han}\\u3000-\\u30ff\\uff00-\\uffef]";
const IS_WIDE = new RegExp(WIDE, "u");

/** Each is a character with its accents, or an emoji with all that is joined to it. */
export const clustersOf = (text: string): string[] =>
  text.match(/\p{RI}{2}|.(?:[\p{M}\p{Emoji_Modifier}]|\u200d.)*/gsu) ?? [];

/** A cluster in the atlas's characters, if they can spell it. They have room for one accent on a letter. */
export function spellingOf(cluster: string): string | undefined {
  if (cluster.length === 1 && cluster <= "_") return cluster < " " ? " " : cluster;
  const parts = [...cluster.normalize("NFD")].map((part) => SPELLINGS.get(part) ?? part);
  const spelling = parts.join("");
  return parts.length <= 2 && [...spelling].every((each) => CHARACTERS.includes(each)) ? spelling : undefined;
}

const widthOf = (frame: Frame): number => frame[2] - 2 * frame[4];
const heightOf = (frame: Frame): number => frame[3] - 2 * frame[5];

export function typeset(font: Font, words: string): Line {
  const { glyphs, height, gap, rim } = font;
  const text = capitals(words).replaceAll("\u00ad", "");
  const line: Line = { text, font, stamps: [], width: 0, rise: 0, drop: 0 };
  /** Where the next glyph goes, the middle of the last one, and what is waiting to be set as a run. */
  let [x, middle, pending] = [0, 0, ""];

  function add(stamp: Stamp, top: number, foot: number): void {
    line.stamps.push(stamp);
    line.rise = Math.max(line.rise, -top);
    line.drop = Math.max(line.drop, foot - height);
  }

  function addGlyph(character: string): void {
    const frame = glyphs[CHARACTERS.indexOf(character)] as Frame;
    const isAbove = MARKS_ABOVE.includes(character);
    if (isAbove || MARKS_BELOW.includes(character)) {
      // The large font's accents share their outline with the letter's.
      const y = isAbove ? rim - gap - heightOf(frame) : height - 2 * rim;
      add({ frame, x: Math.round(middle - widthOf(frame) / 2), y }, y, y + heightOf(frame));
      return;
    }
    if (character !== " ") add({ frame, x, y: 0 }, 0, height);
    middle = x + widthOf(frame) / 2;
    x += widthOf(frame) + gap;
  }

  function endRun(): void {
    if (!pending) return;
    const run = runOf(font, pending);
    const y = height - run.ascent;
    add({ run, x: x + rim, y }, y - rim, height + run.descent + rim);
    x += run.width;
    pending = "";
  }

  // Only the browser knows the order of a line that runs both ways, so it is given all of it.
  if (RIGHT_TO_LEFT.test(text)) pending = text;
  for (const cluster of pending ? [] : clustersOf(text)) {
    const spelling = spellingOf(cluster);
    const standsAlone = spelling !== undefined || IS_WIDE.test(cluster);
    if (standsAlone) endRun();
    if (spelling === undefined) pending += cluster;
    else for (const character of spelling) addGlyph(character);
    if (standsAlone) endRun();
  }
  endRun();
  line.width = Math.max(0, x - gap);
  return line;
}
