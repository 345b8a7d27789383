/** Everything that is measured for one seed. */
import type { PilotName } from "../../src/pilots/index.ts";
import type { Level, WorldOptions } from "../../src/sim/internal.ts";
import { FIGHTS, faultIn } from "./proof.ts";
import { CAMPING_SPOTS, type Handover, handOver, type Outcome, run, stagesCleared } from "./trials.ts";

export interface Cell extends Pick<WorldOptions, "adaptive" | "mode"> {
  pilot: PilotName;
  level: Level;
}

export const CELLS = {
  noviceEasy: { pilot: "novice", level: "easy" },
  novice: { pilot: "novice", level: "normal" },
  regular: { pilot: "regular", level: "normal" },
  expert: { pilot: "expert", level: "normal" },
  sandbagger: { pilot: "sandbagger", level: "normal" },
  idle: { pilot: "idle", level: "normal" },
  noviceFixed: { pilot: "novice", level: "normal", adaptive: false },
  expertFixed: { pilot: "expert", level: "normal", adaptive: false },
  noviceHard: { pilot: "novice", level: "hard" },
  expertHard: { pilot: "expert", level: "hard" },
  expertAce: { pilot: "expert", level: "ace" },
  expertEndless: { pilot: "expert", level: "easy", mode: "endless" },
} satisfies Record<string, Cell>;

export type CellName = keyof typeof CELLS;

/** The oracle flies only the first so many seeds. */
export const PROOF_SEEDS = 5;

export interface Sample {
  runs: Record<CellName, Outcome>;
  toExpert: Handover;
  toNovice: Handover;
  /** The most stages that a camper cleared, from any spot. */
  camped: number;
  faults: string[];
}

export function measure(seed: number): Sample {
  const runs = Object.entries(CELLS).map(([name, { pilot, ...options }]) => [
    name,
    run(pilot, { ...options, seed }),
  ]);
  return {
    runs: Object.fromEntries(runs),
    toExpert: handOver("novice", "expert", seed),
    toNovice: handOver("expert", "novice", seed),
    camped: Math.max(...CAMPING_SPOTS.map((spot) => stagesCleared(spot, seed))),
    faults: seed <= PROOF_SEEDS ? FIGHTS.flatMap((fight) => faultIn(fight, seed) ?? []) : [],
  };
}
