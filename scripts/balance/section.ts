import type { Aim } from "./tables.ts";

/** One part of `npm run balance`. Its tables go between `<!-- NAME -->` and `<!-- /NAME -->` in its page. */
export interface Section<Sample = unknown> {
  name: string;
  /** A file in docs/. The default is difficulty.md. */
  page?: string;
  /** Runs in a worker, so it gives plain data. */
  measure(seed: number): Sample;
  /** Given a sample for each seed. `pictures` are files for docs/, by name. */
  report(samples: Sample[]): { tables: string[]; aims: Aim[]; pictures?: Record<string, string> };
}
