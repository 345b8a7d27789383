import type { Landscape } from "../../names.ts";
import type { Wave } from "../../waves/wave.ts";

export interface Stage {
  title: string;
  briefing: string;
  landscape: Landscape;
  /** The mid-boss also has a wave of its own among `waves`. The boss comes after them all. */
  midboss: string;
  boss: string;
  waves: Wave[];
}
