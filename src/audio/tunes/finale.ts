import { bass, brass, harp, organ, slapBass, square, strings } from "../instruments.ts";
import type { Section, Tune } from "../synth/arrange.ts";

const a: Section = {
  bars: `
    Fm  | C5  -   C5,C5   C5  F5  -   G5  Ab5
    Gb  | Bb5 -   -       Gb5 -   -   Db5 -
    Fm  | C5  -   C5,C5   C5  F5  -   Ab5 C6
    Db  | Db6 -   -       Ab5 -   -   F5  Ab5
    Bbm | Bb5 -   Bb5,Bb5 Bb5 Db6 -   C6  Bb5
    Fm  | C6  -   -       Ab5 -   -   F5  Ab5
    G7  | B5  -   -       G5  -   -   D6  -
    C   | C6  -   G5,G5   G5  E5  -   G5  E5`,
  lead: brass,
  bass: [slapBass, "1 1,1 8 1 1,1 8 1 5"],
  chords: [organ, "x . x,x x . x x ."],
  drums: "kh kh sh k,k kh kh sh so",
  fill: "kc . s,s s,s kt t,t l,l s,s",
};

const b: Section = {
  bars: `
    Db     | F5  -   -   -   Ab5 -   Db6 -
    Eb     | Eb6 -   -   -   -   Db6 C6  Bb5
    Cm     | C6  -   -   -   G5  -   Eb6 -
    Fm     | F6  -   -   -   -   Eb6 Db6 C6
    Bbm    | Db6 -   -   -   F5  -   Bb5 C6
    Eb7    | Db6 -   -   C6  Bb5 -   G5  Bb5
    Ab Db  | C6  -   Eb6 C6  Db6 -   F6  Db6
    Csus C | C6  -   F6  -   E6  -   -   -`,
  lead: square,
  duet: brass,
  bass: [bass, "1 1,1 1 1,1 1 1,1 5 8"],
  chords: [strings, "x - - - x - - -"],
  arpeggio: [harp, "1,3 5,8 5,3 1,3 5,8 5,3 1,3 5,8"],
  drums: "kc h kh h ks h kh o",
  fill: "kc . l,l l,l t,t t,t s,s s,s",
};

const c: Section = {
  ...b,
  bars: `
    F  | F5  -   -     C5  F5  G5  A5  -
    C  | G5  -   -     C5  C6  -   -   -
    Dm | D6  -   C6    A5  -   F5  G5  A5
    Bb | Bb5 -   -     A5  F5  -   -   .
    Db | F5  -   -     Db5 F5  G5  Ab5 -
    Eb | G5  -   -     Eb5 G5  Ab5 Bb5 -
    Gb | Bb5 -   -     Gb5 Bb5 -   Db6 -
    C7 | E6  -   C6,C6 C6  Bb5 G5  F5  E5`,
  lead: brass,
  drums: "kh sh kh sh kh sh kh so",
};

/** F minor: the fortress's march with the boss tune's flat second, a slower theme, then the title's fanfare. */
export const finale: Tune = {
  tempo: 184,
  gain: 0.89,
  loops: true,
  sections: [a, { ...a, duet: square }, b, c, { ...b, lead: brass, duet: square, drums: c.drums }],
};
