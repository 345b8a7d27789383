import { EFFECTS } from "./effects.ts";
import { KIT } from "./instruments.ts";
import type { Library } from "./synth/mixer.ts";
import { TUNES } from "./tunes/index.ts";

export const LIBRARY: Library = { tunes: TUNES, effects: EFFECTS, kit: KIT };
