import { bass, brass, flute, harp, organ, piano, square, steelDrum } from "../instruments.ts";
import type { Section, Tune } from "../synth/arrange.ts";

const a: Section = {
  bars: `
    G    | B4  D5  .   G5  -   D5  B4  D5
    C    | E5  -   .   G5  -   E5  C5  -
    D    | A4  D5  .   F#5 -   E5  D5  E5
    G    | D5  -   B4  -   .   G4  A4  .
    G    | B4  D5  .   G5  -   A5  B5  -
    C    | C6  -   .   G5  -   E5  G5  -
    Am D | A5  -   E5  G5  F#5 -   D5  F#5
    G    | G5  -   .   G5  G5  .   .   .`,
  lead: steelDrum,
  bass: [bass, "1 - . 3 1 . 5 -"],
  chords: [organ, ". x,. . x,x . x,. . x,."],
  drums: "kh h,s h,h sh kh h,s t l",
  fill: "kc . . s k t,t l,l s,s",
};

const b: Section = {
  bars: `
    C  | E5  -   -   G5  -   -   C6  -
    D  | A5  -   -   -   -   F#5 G5  A5
    Bm | B5  -   -   F#5 -   -   D5  -
    Em | G5  -   -   -   -   E5  F#5 G5
    Am | A5  -   -   E5  -   -   C5  -
    G  | D5  -   -   G5  -   -   B5  -
    A7 | C#6 -   -   A5  -   -   G5  -
    D7 | F#5 -   A5  -   D5  .   C5  .`,
  lead: flute,
  bass: [bass, "1 - - 5 - - 8 5"],
  chords: [piano, "x - - x - - x -"],
  arpeggio: [harp, "1 5 8 3 5 8 5 3"],
  drums: "kh h,h sh k kh h,h sh o",
  fill: "kc . s . t,t t,l l,l s,s",
};

/** G major: a calypso in the sun. */
export const islands: Tune = {
  tempo: 138,
  gain: 1,
  loops: true,
  sections: [a, { ...a, duet: steelDrum }, b, { ...a, lead: square }, { ...b, lead: brass, duet: flute }],
};
