import { bass, bell, flute, strings } from "../instruments.ts";
import type { Section, Tune } from "../synth/arrange.ts";

const lament: Section = {
  bars: `
    Dm   | D6  -   -   A5  F5  E5  D5  -
    Gm A | Bb5 -   G5  D5  E5  -   C#5 -
    Dm   | D5  -   -   -   -   -   .   .`,
  lead: flute,
  duet: bell,
  bass: [bass, "1 - - - 1 - - -"],
  chords: [strings, "x - - - x - - -"],
  drums: "l . . . l . . l,l",
  fill: "lc . . . . . . .",
};

/** D minor: the title's first bar, falling. */
export const gameOver: Tune = { tempo: 104, gain: 1.15, loops: false, sections: [lament] };
