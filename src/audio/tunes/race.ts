import { bass, bell, brass, harp, organ, piano, slapBass, square, strings, twang } from "../instruments.ts";
import type { Section, Tune } from "../synth/arrange.ts";

/** A call, and the same call answered with one note changed. */
const a: Section = {
  bars: `
    Gm   | G5  .   G5  Bb5 D6  -   C6  Bb5
    F    | C6  -   A5  F5  A5  -   -   .
    Eb   | G5  .   G5  Bb5 Eb6 -   D6  C6
    D    | D6  -   A5  F#5 A5  -   -   .
    Gm   | G5  .   G5  Bb5 D6  -   F6  G6
    Bb   | F6  -   D6  Bb5 D6  -   C6  Bb5
    Cm D | C6  Eb6 D6  C6  A5  -   F#5 A5
    Gm   | G5  -   -   -   .   D5  F5  F#5`,
  lead: square,
  bass: [slapBass, "1 8 1 8 1 8 5 8"],
  chords: [piano, "x . . x . . x ."],
  arpeggio: [harp, ". 5 8 . 5 8 . 3"],
  drums: "kh o ks o kh o ks h,h",
  fill: "kc o ks o s,s s t,t l,l",
};

const b: Section = {
  bars: `
    Eb    | Bb5 -   -   G5  Bb5 -   Eb6 -
    F     | F6  -   -   C6  A5  -   C6  -
    Dm    | D6  -   -   A5  F5  -   A5  C6
    Gm    | Bb5 -   A5  G5  D6  -   -   -
    Cm    | Eb6 -   -   D6  C6  -   G5  -
    F     | A5  -   C6  -   F6  -   -   Eb6
    Bb Eb | D6  -   F6  -   G6  -   Eb6 -
    D     | F#6 -   D6  -   A5  -   F#5 -`,
  lead: brass,
  bass: [bass, "1 - 1 5 8 - 5 1"],
  chords: [strings, "x - - - x - - -"],
  arpeggio: [harp, "1,5 8,5 3,5 8,5 1,5 8,5 3,5 8,5"],
  drums: "kh h sh k,k h kh sh o",
  fill: "kc s s,s s t,t t,t l,l s,s",
};

/** A figure that grows a note each time, and is then outbid by a semitone. */
const c: Section = {
  bars: `
    Gm   | D5  G5  .   .   D5  G5  Bb5 .
    Gm   | D5  G5  Bb5 D6  .   D6  C6  Bb5
    Ab   | Eb5 Ab5 .   .   Eb5 Ab5 C6  .
    Ab   | Eb5 Ab5 C6  Eb6 .   Eb6 Db6 C6
    A    | E5  A5  .   .   E5  A5  C#6 .
    A7   | E5  A5  C#6 E6  .   G6  E6  C#6
    Dsus | D6  -   -   A5  G5  -   A5  -
    D    | F#5 A5  D6  -   F#6 -   .   .`,
  lead: twang,
  bass: [bass, "1 1 . 1,1 1 1 8 5"],
  chords: [organ, ". . x x . . . x"],
  drums: "kh kh s h,h kh kh s t,l",
  fill: "kc s,s s,s s,s t,t t,t l,l c",
};

/** The Arms Race: a dance in G minor, in which each phrase tries to top the last. */
export const race: Tune = {
  tempo: 146,
  gain: 0.96,
  loops: true,
  sections: [a, { ...a, lead: bell, duet: square }, b, c, { ...a, lead: brass }, { ...b, duet: square }],
};

const HEAVY: Partial<Section> = { bass: [bass, "1,1 1 1,1 1 1,1 1 8 5"], drums: "kh k,k sh k kh k,k sh s,s" };

/** The same tune, grown large. */
export const nemesis: Tune = {
  tempo: 178,
  gain: 0.9,
  loops: true,
  sections: [
    { ...c, ...HEAVY, lead: brass },
    { ...a, ...HEAVY, lead: brass, duet: twang },
    { ...c, ...HEAVY, lead: square, duet: brass },
    { ...b, ...HEAVY, duet: square },
  ],
};
