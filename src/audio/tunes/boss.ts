import { bass, brass, harp, organ, slapBass, square, strings, twang } from "../instruments.ts";
import type { Section, Tune } from "../synth/arrange.ts";

const a: Section = {
  bars: `
    Em   | E5  E5  .   E5  G5  -   E5  B5
    F    | A5  -   -   F5  -   -   C5  -
    Em   | E5  E5  .   E5  G5  -   E5  B5
    Bb   | Bb5 -   -   F5  -   -   D5  -
    Em   | E5  E5  .   E5  G5  -   E5  B5
    C    | C6  -   -   G5  -   -   E5  G5
    Am B | A5  -   C6  A5  B5  -   F#5 D#5
    Em   | E5  -   -   -   .   B4  C5  D#5`,
  lead: square,
  bass: [slapBass, "1 1 8 1 1 8 1 8"],
  chords: [organ, "x . . x . . x ."],
  drums: "kh kh sh k kh kh sh o",
  fill: "kc . s,s s,s t,t t,t l,l l,l",
};

const b: Section = {
  bars: `
    Am | E5  -   -   -   A5  -   B5  C6
    Em | B5  -   -   -   G5  -   E5  -
    F  | F5  -   -   -   A5  -   B5  C6
    B  | D#6 -   -   -   B5  -   F#5 -
    C  | E6  -   D6  C6  G5  -   C6  -
    Am | C6  -   B5  A5  E5  -   A5  -
    F# | A#5 -   -   F#5 -   -   C#6 -
    B7 | B5  A5  F#5 G5  F#5 D#5 B4  D#5`,
  lead: brass,
  bass: [bass, "1 1,1 1 1,1 1 1,1 5 8"],
  chords: [strings, "x - - - x - - -"],
  arpeggio: [harp, "8,5 3,1 8,5 3,1 8,5 3,1 8,5 3,1"],
  drums: "kh sh kh sh kh sh kh so",
  fill: "kc s ks s s,s t,t l,l s,s",
};

/** E minor, with many uses of the flat second and the tritone. */
export const boss: Tune = {
  tempo: 172,
  gain: 0.97,
  loops: true,
  sections: [
    a,
    { ...a, lead: brass, duet: square },
    b,
    { ...a, lead: twang, duet: square },
    { ...b, duet: brass },
  ],
};
