/** Reads notes, chords and rhythms as docs/sound.md describes them. */

/** A symbol in a row. `start` and `length` are in steps. */
export interface Mark {
  symbol: string;
  start: number;
  length: number;
}

export interface Chord {
  /** In semitones above C. */
  root: number;
  /** In semitones above the root. */
  intervals: number[];
}

const LETTERS = "C D EF G A B";
const ACCIDENTALS: Record<string, number> = { "#": 1, b: -1 };
const QUALITIES: Record<string, number[]> = {
  "": [0, 4, 7],
  m: [0, 3, 7],
  sus: [0, 5, 7],
  7: [0, 4, 7, 10],
  m7: [0, 3, 7, 10],
};

export const words = (text: string): string[] => text.trim().split(/\s+/);

/** Spaces part the steps and commas divide a step evenly. "-" holds the symbol before it and "." is a rest. */
export function readRow(row: string): Mark[] {
  const marks: Mark[] = [];
  words(row).forEach((word, step) => {
    word.split(",").forEach((symbol, part, parts) => {
      const length = 1 / parts.length;
      const last = marks.at(-1);
      if (symbol === "-" && last) last.length += length;
      else marks.push({ symbol, start: step + part * length, length });
    });
  });
  return marks.filter(({ symbol }) => symbol !== ".");
}

function readLetter(symbol: string): [semitone: number, rest: string] {
  const [, letter, accidental = "", rest = ""] = /^([A-G])([#b]?)(.*)/.exec(symbol) ?? [];
  return [letter ? LETTERS.indexOf(letter) + (ACCIDENTALS[accidental] ?? 0) : Number.NaN, rest];
}

export function readPitch(symbol: string): number {
  const [semitone, octave] = readLetter(symbol);
  if (!/^\d$/.test(octave)) throw new SyntaxError(`"${symbol}" is not a note such as F#5`);
  return semitone + 12 * (Number(octave) + 1);
}

export function readChord(symbol: string): Chord {
  const [root, quality] = readLetter(symbol);
  const intervals = QUALITIES[quality];
  if (!intervals || Number.isNaN(root)) throw new SyntaxError(`"${symbol}" is not a chord such as Bbm`);
  return { root, intervals };
}
