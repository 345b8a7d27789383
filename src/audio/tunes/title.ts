import { bass, brass, harp, piano, square, strings } from "../instruments.ts";
import type { Section, Tune } from "../synth/arrange.ts";

const a: Section = {
  bars: `
    D   | D5  -   -   A4  D5  E5  F#5 -
    A   | E5  -   -   A4  A5  -   -   -
    Bm  | B5  -   A5  F#5 -   D5  E5  F#5
    G   | G5  -   -   F#5 D5  -   -   .
    D   | D5  -   -   A4  D5  E5  F#5 -
    F#m | A5  -   -   F#5 C#6 -   -   -
    G A | B5  -   G5  B5  A5  -   E5  F#5,E5
    D   | D5  -   -   -   -   -   .   .`,
  lead: brass,
  bass: [bass, "1 - 1 1 1 - 5 8"],
  chords: [strings, "x - - - x - - -"],
  drums: "kh h sh h,k kh k sh o",
  fill: "kc . s k s,s s,s t,t l,l",
};

const b: Section = {
  bars: `
    G      | .   B4  D5  G5  B5  -   -   A5
    A      | A5  -   E5  -   C#5 -   E5  -
    F#m    | .   A4  C#5 F#5 A5  -   -   E5
    Bm     | F#5 -   D5  -   B4  -   D5  -
    Em     | G5  -   -   F#5 E5  -   G5  -
    G      | B5  -   -   A5  G5  -   B5  -
    Bb C   | D6  -   -   Bb5 E6  -   -   C6
    Asus A | D6  -   -   -   C#6 -   A5  .`,
  lead: square,
  bass: [bass, "1 8 1 8 1 8 5 8"],
  chords: [piano, "x - - x x - x -"],
  arpeggio: [harp, "1,3 5,8 5,3 5,8 1,3 5,8 5,3 5,8"],
  drums: "kh o sh o kh o sh o",
  fill: "kc . s,s s t,t l,l s,s s,s",
};

/** D major: a fanfare, whose first bar returns in the fortress and the ending. */
export const title: Tune = {
  tempo: 128,
  gain: 1,
  loops: true,
  sections: [a, { ...a, duet: brass, arpeggio: [harp, "8 5 3 5 8 5 3 5"] }, b],
};
