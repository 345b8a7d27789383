import type { Aim } from "./tables.ts";

/** One part of `npm run balance`. Its tables go between `<!-- NAME -->` and `<!-- /NAME -->` in docs/balance.md. */
export interface Section<Sample = unknown> {
  name: string;
  /** Runs in a worker, so it gives plain data. */
  measure(seed: number): Sample;
  /** Given a sample for each seed. `pictures` are files for docs/, by name. */
  report(samples: Sample[]): { tables: string[]; aims: Aim[]; pictures?: Record<string, string> };
}
