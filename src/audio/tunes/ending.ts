import { bass, bell, brass, flute, harp, piano, strings } from "../instruments.ts";
import type { Section, Tune } from "../synth/arrange.ts";

const a: Section = {
  bars: `
    F   | F5  -   -   C5  F5  G5  A5  -
    C   | G5  -   -   -   E5  -   C5  -
    Dm  | D5  -   F5  A5  D6  -   C6  -
    Bb  | Bb5 -   -   A5  F5  -   -   -
    F   | A5  -   -   G5  F5  -   C5  -
    Gm  | D5  -   G5  A5  Bb5 -   D6  -
    F C | C6  -   A5  F5  G5  -   -   E5
    F   | F5  -   -   -   -   -   .   .`,
  lead: flute,
  bass: [bass, "1 - - 5 1 - - -"],
  chords: [piano, "x - x - x - x -"],
  arpeggio: [harp, "1 5 8 5 3 5 8 5"],
  drums: "k h h h s h h k",
  fill: "k h h h s . t l,l",
};

const b: Section = {
  bars: `
    Bb     | D5  -   F5  -   Bb5 -   C6  D6
    C      | E6  -   -   D6  C6  -   G5  -
    A7     | A5  -   -   G5  E5  -   C#5 -
    Dm     | D5  E5  F5  -   A5  -   -   -
    Bb     | D6  -   -   C6  Bb5 -   F5  -
    Bbm    | Db6 -   -   C6  Bb5 -   F5  -
    F      | A5  -   -   C6  A5  -   F5  -
    Csus C | G5  -   F5  -   E5  -   C5  -`,
  lead: brass,
  bass: [bass, "1 - - 1 1 - 5 8"],
  chords: [strings, "x - - - x - - -"],
  arpeggio: [harp, "1,3 5,8 5,3 5,8 1,3 5,8 5,3 5,8"],
  drums: "kh h sh h,k kh h sh o",
  fill: "kc . s . t t,t l l,l",
};

/** F major: the title's fanfare, slowed to a ballad for the flight home. */
export const ending: Tune = {
  tempo: 88,
  gain: 1.08,
  loops: true,
  sections: [a, b, { ...a, lead: bell, duet: flute }],
};
