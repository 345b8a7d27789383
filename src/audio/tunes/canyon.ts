import { bass, brass, flute, harp, piano, square, strings, twang } from "../instruments.ts";
import type { Section, Tune } from "../synth/arrange.ts";

const a: Section = {
  bars: `
    Am  | A4  -   -   -   E5  -   -   -
    D   | D5  E5  F#5 -   D5  -   A4  -
    Am  | C5  -   -   B4  A4  -   E5  -
    G   | D5  -   -   -   -   -   B4  G4
    Am  | A4  -   -   -   E5  -   A5  -
    C   | G5  -   -   E5  C5  -   E5  G5
    F E | F5  -   C5  D5  E5  -   G#4 B4
    Am  | A4  -   -   -   -   -   .   .`,
  lead: twang,
  bass: [bass, "1 1,1 5 1,1 1 1,1 5 1,1"],
  chords: [piano, ". x . x,x . x . x"],
  drums: "k h,h s h,h k h,h s h,h",
  fill: "kc l,l t l,l t t,t s,s s,s",
};

const b: Section = {
  bars: `
    F    | A5  -   -   -   -   G5  A5  C6
    C    | G5  -   -   -   E5  -   C5  -
    Dm   | F5  -   -   -   -   E5  F5  A5
    Am   | E5  -   -   -   C5  -   A4  -
    F    | A4  C5  F5  -   A5  -   C6  -
    G    | B5  -   -   A5  G5  -   D6  -
    Esus | B5  -   -   -   A5  -   -   -
    E    | G#5 -   E5  -   B4  -   G#4 -`,
  lead: brass,
  bass: [bass, "1 - 5 5,5 1 - 5 5,5"],
  chords: [strings, "x - - - x - - -"],
  arpeggio: [harp, "8 5,5 3 5,5 8 5,5 3 5,5"],
  drums: "kh l,l sh h,h kh l,l sh o",
  fill: "kc s,s s s,s t,t t,t l,l l,l",
};

/** A minor with a Dorian F sharp: a western at the gallop. */
export const canyon: Tune = {
  tempo: 152,
  gain: 0.97,
  loops: true,
  sections: [a, { ...a, lead: flute, duet: twang }, b, { ...a, lead: square }, { ...b, duet: brass }],
};
