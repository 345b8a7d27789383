/** Turns written tunes and effects into the notes that a channel plays. */
import type { Score } from "./channel.ts";
import { type Chord, type Mark, readChord, readPitch, readRow, words } from "./notation.ts";
import type { Note, Patch } from "./voice.ts";

/** An instrument and the one-bar row that it plays on every bar's chords. */
type Part = readonly [patch: Patch, row: string];

export interface Section {
  /** A bar a line: its chords, "|", and its melody. */
  bars: string;
  lead: Patch;
  /** Follows the melody on the chord's nearest note a third or more below. */
  duet?: Patch;
  bass: Part;
  chords: Part;
  arpeggio?: Part;
  drums: string;
  /** The drums of the last bar. */
  fill: string;
}

export interface Tune {
  /** Crotchets a minute. */
  tempo: number;
  /** Evens out the tunes' loudness. */
  gain: number;
  loops: boolean;
  sections: Section[];
}

/** Each drum by its letter, as the patches that make it and their notes. */
export type Kit = Record<string, (readonly [patch: Patch, note: string])[]>;

export type Layer = readonly [patch: Patch, row: string, stepSeconds: number, gain: number];

export interface Effect {
  /** When every channel is taken, it silences an effect of no higher priority, or goes unheard. */
  priority: number;
  /** The least time between two of it, in seconds. */
  gap: number;
  layers: Layer[];
}

/** A step is a quaver. */
const BAR_STEPS = 8;
/** Each part keeps within the octave above its lowest note, so chords move by small steps. */
const LOWEST = { bass: 45, chords: 57, arpeggio: 57 };
const PANS = { bass: 0, chords: -0.35, arpeggio: 0.45, duet: -0.2 };
/** A quiet copy of the melody, a dotted quaver late, stands in for reverberation. */
const ECHO = { steps: 1.5, gain: 0.2, pan: 0.6 };
const DUET_GAIN = 0.45;
/** The share of its written length for which a note is held, so that repeated notes are heard apart. */
const HELD = 0.88;

const inOctaveAbove = (lowest: number, pitch: number): number => lowest + ((pitch - lowest + 120) % 12);

const voicing = ({ root, intervals }: Chord, lowest: number): number[] =>
  intervals.map((interval) => inOctaveAbove(lowest, root + interval));

/** "x" is the whole chord; 1, 3, 5 and 8 are its root, third, fifth and octave. */
function pitchesOf(symbol: string, chord: Chord, lowest: number): number[] {
  if (symbol === "x") return voicing(chord, lowest);
  const interval = symbol === "8" ? 12 : chord.intervals[["1", "3", "5"].indexOf(symbol)];
  if (interval === undefined) throw new SyntaxError(`"${symbol}" is not x, 1, 3, 5 or 8`);
  return [inOctaveAbove(lowest, chord.root) + interval];
}

function readBar(row: string): Mark[] {
  if (words(row).length !== BAR_STEPS)
    throw new SyntaxError(`"${row.trim()}" is not ${BAR_STEPS} steps long`);
  return readRow(row);
}

/** One bar's notes, timed in steps from its start. */
function arrangeBar(section: Section, bar: string, drums: string, kit: Kit): Note[] {
  const [harmony = "", melody = ""] = bar.split("|");
  const chords = words(harmony).map(readChord);
  const span = BAR_STEPS / chords.length;
  const chordAt = (step: number): Chord => chords[Math.floor(step / span)] as Chord;
  const notes: Note[] = [];
  const add = (patch: Patch, { start, length }: Mark, pitch: number, pan = 0, gain = 1): Note => {
    const note = { patch, start, length, pitch, pan, gain };
    notes.push(note);
    return note;
  };

  for (const mark of readBar(melody)) {
    const pitch = readPitch(mark.symbol);
    add(section.lead, mark, pitch);
    add(section.lead, { ...mark, start: mark.start + ECHO.steps }, pitch, ECHO.pan, ECHO.gain);
    if (!section.duet) continue;
    add(section.duet, mark, Math.max(...voicing(chordAt(mark.start), pitch - 14)), PANS.duet, DUET_GAIN);
  }
  for (const name of ["bass", "chords", "arpeggio"] as const) {
    const part = section[name];
    if (!part) continue;
    for (const mark of readBar(part[1])) {
      // A note must not outlast its chord.
      mark.length = Math.min(mark.length, span - (mark.start % span));
      for (const pitch of pitchesOf(mark.symbol, chordAt(mark.start), LOWEST[name])) {
        add(part[0], mark, pitch, PANS[name]).isRhythm = name === "bass";
      }
    }
  }
  for (const mark of readBar(drums)) {
    for (const letter of mark.symbol) {
      const drum = kit[letter];
      if (!drum) throw new SyntaxError(`"${letter}" is not a drum`);
      for (const [patch, note] of drum) add(patch, mark, readPitch(note)).isRhythm = true;
    }
  }
  return notes;
}

const inOrder = (notes: Note[]): Note[] => notes.sort((a, b) => a.start - b.start);

export function arrangeTune({ tempo, gain, loops, sections }: Tune, kit: Kit): Score {
  const stepSeconds = 30 / tempo;
  const bars = sections.flatMap((section) =>
    section.bars
      .trim()
      .split("\n")
      .map((bar, i, all) => arrangeBar(section, bar, i < all.length - 1 ? section.drums : section.fill, kit)),
  );
  const steps = bars.length * BAR_STEPS;
  const notes = bars.flatMap((bar, i) =>
    bar.map((note) => ({
      ...note,
      // The last bar's echo falls on the first.
      start: ((i * BAR_STEPS + note.start) % steps) * stepSeconds,
      length: note.length * HELD * stepSeconds,
      gain: note.gain * gain,
    })),
  );
  return { notes: inOrder(notes), seconds: steps * stepSeconds, loops };
}

export function arrangeEffect({ layers }: Effect): Score {
  const notes = layers.flatMap(([patch, row, stepSeconds, gain]) =>
    readRow(row).map(({ symbol, start, length }) => ({
      patch,
      start: start * stepSeconds,
      length: length * stepSeconds,
      pitch: readPitch(symbol),
      gain,
      pan: 0,
    })),
  );
  const seconds = Math.max(...notes.map(({ start, length }) => start + length));
  return { notes: inOrder(notes), seconds, loops: false };
}
