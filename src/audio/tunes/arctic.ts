import { bass, bell, flute, harp, square, strings } from "../instruments.ts";
import type { Section, Tune } from "../synth/arrange.ts";

const a: Section = {
  bars: `
    Bm   | F#5 -   B5  -   D6  -   C#6 B5
    G    | B5  -   -   -   D5  -   G5  -
    D    | F#5 -   A5  -   D6  -   E6  F#6
    A    | E6  -   -   -   C#6 -   -   -
    Em   | E6  -   B5  -   G5  -   A5  B5
    Bm   | D6  -   B5  -   F#5 -   -   -
    G F# | G5  -   B5  D6  C#6 -   A#5 -
    Bm   | B5  -   -   -   -   -   .   .`,
  lead: bell,
  bass: [bass, "1 - - 1 1 - 5 -"],
  chords: [strings, "x - - - x - - -"],
  arpeggio: [harp, "1,5 8,5 3,5 8,5 1,5 8,5 3,5 8,5"],
  drums: "kh h,h h k sh h,h h h,h",
  fill: "kc . h k s . t,t l,l",
};

const b: Section = {
  bars: `
    G   | D5  -   -   E5  G5  -   -   -
    A   | E5  -   -   F#5 A5  -   -   -
    F#m | C#6 -   -   B5  A5  -   F#5 -
    Bm  | B5  -   -   -   F#5 -   D5  -
    Em  | E5  -   -   F#5 G5  -   B5  -
    D   | A5  -   -   G5  F#5 -   D5  -
    C   | E5  -   G5  -   C6  -   -   B5
    F#  | A#5 -   -   -   F#5 -   C#5 -`,
  lead: flute,
  bass: [bass, "1 1 1 1 1 1 5 8"],
  chords: [strings, "x - - - x - - -"],
  arpeggio: [harp, "8,5,3 1,3,5 8,5,3 1,3,5 8,5,3 1,3,5 8,5,3 1,3,5"],
  drums: "kh h,h sh h,k kh h,h sh o",
  fill: "kc . s .,s t t,t l l,l",
};

/** B minor: bells over the ice, in half time. */
export const arctic: Tune = {
  tempo: 106,
  gain: 1.08,
  loops: true,
  sections: [a, b, { ...a, lead: flute, duet: bell }, { ...b, lead: square, duet: flute }],
};
