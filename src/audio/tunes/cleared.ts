import { bass, brass, strings } from "../instruments.ts";
import type { Section, Tune } from "../synth/arrange.ts";

const fanfare: Section = {
  bars: `
    C     | .   .   .   .   G4,C5 E5  C5,E5 G5
    Ab Bb | C6  -   Ab5 C6  D6  -   Bb5 D6
    C     | E6  -   -   -   -   -   .   .`,
  lead: brass,
  duet: brass,
  bass: [bass, "1 - - - 1 - - -"],
  chords: [strings, "x - - - x - - -"],
  drums: "k . s,s s k . s,s s,s",
  fill: "kc . . . . . . .",
};

/** C major. It starts on a rest, to let the boss's explosion pass, and ends before the tally does. */
export const cleared: Tune = { tempo: 150, gain: 1, loops: false, sections: [fanfare] };
