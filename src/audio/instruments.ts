import type { Kit } from "./synth/arrange.ts";
import type { Patch } from "./synth/voice.ts";

/** A plain sine that dies away, but for what is given. */
export const patch = (settings: Partial<Patch>): Patch => ({
  level: 1,
  attack: 0.003,
  decay: 0.1,
  sustain: 0,
  release: 0.03,
  ratio: 1,
  bright: 0,
  feedback: 0,
  vibrato: 0,
  slide: 0,
  noise: false,
  ...settings,
});

// Leads
export const brass = patch({
  level: 0.19,
  attack: 0.02,
  sustain: 0.75,
  bright: 0.36,
  feedback: 0.14,
  vibrato: 0.18,
});
export const flute = patch({
  level: 0.115,
  attack: 0.03,
  sustain: 0.85,
  ratio: 2,
  bright: 0.08,
  vibrato: 0.25,
});
export const square = patch({
  level: 0.12,
  sustain: 0.7,
  ratio: 2,
  bright: 0.25,
  feedback: 0.1,
  vibrato: 0.2,
});
export const steelDrum = patch({ level: 0.21, decay: 0.25, release: 0.1, ratio: 2.005, bright: 0.24 });
export const twang = patch({ level: 0.18, decay: 0.25, sustain: 0.3, ratio: 3, bright: 0.2, vibrato: 0.3 });
export const bell = patch({ level: 0.17, decay: 0.55, release: 0.18, ratio: 4, bright: 0.13 });

// Accompaniment. A phone cannot play a bass's lowest partial, so the basses are rich in the ones that imply it.
export const bass = patch({ level: 0.19, decay: 0.15, sustain: 0.5, bright: 0.42, feedback: 0.12 });
export const slapBass = patch({ level: 0.17, decay: 0.09, sustain: 0.35, ratio: 2, bright: 0.6 });
export const strings = patch({
  level: 0.042,
  attack: 0.08,
  sustain: 1,
  release: 0.08,
  ratio: 1.003,
  bright: 0.35,
  feedback: 0.15,
});
export const organ = patch({ level: 0.062, sustain: 0.7, ratio: 3, bright: 0.2 });
export const piano = patch({ level: 0.085, decay: 0.35, release: 0.05, bright: 0.3 });
export const harp = patch({ level: 0.065, decay: 0.14, release: 0.07, ratio: 3, bright: 0.14 });

const tom = patch({ level: 0.22, decay: 0.07, slide: -45, bright: 0.1 });

export const KIT: Kit = {
  // The kick starts high, for the same reason.
  k: [[patch({ level: 0.3, attack: 0.001, decay: 0.045, slide: -330, bright: 0.15 }), "G4"]],
  s: [
    [patch({ level: 0.18, decay: 0.06, noise: true }), "E7"],
    [patch({ level: 0.14, decay: 0.035, slide: -90 }), "D4"],
  ],
  h: [[patch({ level: 0.055, decay: 0.016, noise: true }), "B8"]],
  o: [[patch({ level: 0.045, decay: 0.09, noise: true }), "B8"]],
  c: [[patch({ level: 0.08, decay: 0.3, release: 0.3, noise: true }), "F8"]],
  t: [[tom, "G4"]],
  l: [[tom, "D4"]],
};
