import { bell, brass, flute, harp, organ, slapBass, square, strings } from "../instruments.ts";
import type { Section, Tune } from "../synth/arrange.ts";

const a: Section = {
  bars: `
    Cm7   | G5  .,G5 .   Bb5 -   G5  F5,Eb5 C5
    Cm7   | Eb5 -,F5 -   G5  -   -   .   .
    Fm7   | Ab5 .,Ab5 .   C6  -   Ab5 G5,F5 Eb5
    Gm7   | F5  -,G5 -   D5  -   -   .   .
    Cm7   | G5  .,G5 .   Bb5 -   G5  F5,Eb5 C5
    Eb    | Eb5 -,F5 -   G5  Bb5 -   C6  Bb5
    Ab G7 | C6  -,Ab5 -   Eb5 D5  -,F5 -   B4
    Cm7   | C5  -   -   -   .   .   .   .`,
  lead: square,
  bass: [slapBass, "1 .,1 8,. 1 1,. .,1 5,8 .,5"],
  chords: [organ, ". x,. .,x . . x,. .,x ."],
  drums: "kh h,k sh h,h kh o sh h,h",
  fill: "kc .,k s .,s k,t t,l s,s .,s",
};

const b: Section = {
  bars: `
    Ab  | .   Eb5 Ab5 Bb5 C6  -   -   -
    Bb  | D6  -   C6  Bb5 -   -   F5  -
    Gm7 | .   D5  F5  G5  Bb5 -   -   -
    Cm7 | C6  -   Bb5 G5  -   -   Eb5 -
    Fm7 | .   C5  F5  G5  Ab5 -   -   -
    Bb7 | Bb5 -   Ab5 F5  -   -   D5  -
    Ab  | Eb5 -   -   Ab5 -   -   C6  -
    G7  | D6  -   -   B5  -   G5  F5  D5`,
  lead: brass,
  bass: [slapBass, "1 8 1 8,8 1 8 1 8,5"],
  chords: [strings, "x - - - x - - -"],
  arpeggio: [harp, "8,5 .,8 5,. 8,5 .,8 5,. 3,5 8,."],
  drums: "k o ks o k o ks o",
  fill: "kc o ks o s,s t,t l,l s,s",
};

/** C minor: funk under the street lights. */
export const city: Tune = {
  tempo: 118,
  gain: 1.05,
  loops: true,
  sections: [a, { ...a, duet: square }, b, { ...a, lead: bell }, { ...b, duet: flute }],
};
