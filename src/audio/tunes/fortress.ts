import { bass, brass, harp, organ, square, strings, twang } from "../instruments.ts";
import type { Section, Tune } from "../synth/arrange.ts";

const a: Section = {
  bars: `
    Fm   | C5  -   C5,C5 C5  F5  -   -   C5
    Db   | Db5 -   F5  -   Ab5 -   -   -
    Eb   | G5  -   G5,G5 G5  Bb5 -   -   G5
    C    | E5  -   G5  -   C5  -   -   -
    Fm   | C5  -   C5,C5 C5  F5  -   G5  Ab5
    Bbm  | Bb5 -   F5  -   Db6 -   -   C6
    Db C | Ab5 -   F5  Ab5 G5  -   E5  -
    Fm   | F5  -   -   -   F5  .   .   .`,
  lead: brass,
  bass: [bass, "1 . 1,1 1 1 . 5 1"],
  chords: [organ, "x . x,x x x . x ."],
  drums: "ks . s,s s ks . s s,s",
  fill: "kc . s,s s,s kl l,l t,t s,s",
};

const b: Section = {
  bars: `
    Ab  | Ab5 -   -   Eb5 Ab5 Bb5 C6  -
    Eb  | Bb5 -   -   Eb5 Eb6 -   -   -
    Db  | Db6 -   C6  Ab5 -   F5  G5  Ab5
    Ab  | C6  -   -   Bb5 Eb5 -   -   .
    Bbm | Db5 -   F5  -   Bb5 -   -   Ab5
    Fm  | Ab5 -   -   G5  F5  -   C5  -
    Gb  | Db5 -   Gb5 -   Bb5 -   Db6 -
    C   | C6  -   G5,G5 G5  E5  -   G5,G5 E5`,
  lead: square,
  bass: [bass, "1 1 8 1 1 8 1 5"],
  chords: [strings, "x - - - x - - -"],
  arpeggio: [harp, "1,3 5,8 1,3 5,8 1,3 5,8 1,3 5,8"],
  drums: "kh h sh k kh h sh o",
  fill: "kc . s,s s t,t l s,s s,s",
};

/** F minor: the enemy's march, answered in A flat by the title's fanfare. */
export const fortress: Tune = {
  tempo: 144,
  gain: 0.9,
  loops: true,
  sections: [
    a,
    { ...a, duet: brass },
    b,
    { ...a, lead: twang, duet: square },
    { ...b, lead: brass, duet: brass },
  ],
};
