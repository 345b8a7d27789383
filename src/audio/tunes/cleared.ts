import { bass, brass, strings } from "../instruments.ts";
import type { Section, Tune } from "../synth/arrange.ts";

const fanfare: Section = {
  bars: `
    G     | .   .   .   .   .   .   G4  B4
    C     | C5  -   G4,C5 E5  -   C5,E5 G5  -
    Ab Bb | C6  -   Ab5 C6  D6  -   Bb5 D6
    C     | E6  -   -   -   -   -   .   .`,
  lead: brass,
  duet: brass,
  bass: [bass, "1 - - - 1 - - -"],
  chords: [strings, "x - - - x - - -"],
  drums: "k . s,s s k . s,s s,s",
  fill: "kc . . . . . . .",
};

/** C major. Its first bar waits for the boss's explosion to pass. */
export const cleared: Tune = { tempo: 140, gain: 1.25, loops: false, sections: [fanfare] };
