import { bass, brass, flute, harp, piano, slapBass, square, strings, twang } from "../instruments.ts";
import type { Section, Tune } from "../synth/arrange.ts";

const a: Section = {
  bars: `
    Dm   | A5  -   .   G#5,A5 D6  .   A5  F5
    Dm   | D5  E5  F5  -   A5  -   .   .
    A7   | G5  -   .   F#5,G5 C#6 .   G5  E5
    A7   | C#5 D5  E5  -   A5  -   .   .
    Gm   | Bb5 -   .   A5,Bb5 D6  .   Bb5 G5
    Dm   | A5  -   F5  A5  D6  -   F6  -
    Bb A | F6  D6  Bb5 D6  E6  C#6 A5  C#6
    Dm   | D6  -   .   A5  D5  .   .   .`,
  lead: twang,
  bass: [slapBass, "1 . . 5 8 . 5 ."],
  chords: [piano, "x . . x x . x ."],
  drums: "kh h h sh kh h sh s,s",
  fill: "kc . s,s s t,t t l,l s",
};

const b: Section = {
  bars: `
    Gm | D6  -   -   -   Bb5 -   C6  D6
    C  | E6  -   -   C6  G5  -   -   -
    F  | C6  -   -   -   A5  -   Bb5 C6
    Bb | D6  -   -   Bb5 F5  -   -   -
    Gm | G5  A5  Bb5 -   D6  -   Bb5 G5
    Dm | F5  G5  A5  -   D6  -   A5  F5
    E7 | E5  -   G#5 -   B5  -   D6  -
    A  | C#6 -   E6  -   A5  .   C#5 E5`,
  lead: brass,
  bass: [bass, "1 - - 5 8 - 5 3"],
  chords: [strings, "x - - - x - - -"],
  arpeggio: [harp, "1,3 5,8 5,3 1,3 5,8 5,3 1,3 5,8"],
  drums: "kh h sh kh kh h sh o",
  fill: "kc s s,s s t,t t,t l,l s,s",
};

/** The rival's theme: a quick tango in D minor. */
export const duel: Tune = {
  tempo: 164,
  gain: 1,
  loops: true,
  sections: [a, b, { ...a, lead: square, duet: twang }, { ...b, lead: flute, duet: brass }],
};
