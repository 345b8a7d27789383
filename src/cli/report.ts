/** What `sim` found, in the shape that `--json` prints. */
import { sum } from "../sim/internal.ts";
import type { Flight } from "../testing/flight.ts";

export const FIGURES = [
  "seconds",
  "stage",
  "score",
  "hits",
  "spawned",
  "killed",
  "escaped",
  "bullets",
  "threat",
] as const;
export const KIND_FIGURES = ["spawned", "killed", "escaped", "bullets", "strikes"] as const;

type Figures = Record<(typeof FIGURES)[number], number>;
type KindFigures = Record<(typeof KIND_FIGURES)[number], number>;

export interface Run extends Figures {
  seed: number;
  /** A wave alone cannot be lost, so it is only ever `over`. `stopped` is a run that `--seconds` cut short. */
  result: "won" | "lost" | "over" | "stopped";
  kinds: Record<string, KindFigures>;
}

interface Heading {
  subject: string;
  pilot: string;
  level: string;
  plane: string;
}

export interface Report extends Heading {
  runs: Run[];
  mean: Figures & { kinds: Record<string, KindFigures> };
}

const hundredths = (value: number): number => Math.round(value * 100) / 100;

const tabulate = <Name extends string, T>(names: readonly Name[], of: (name: Name) => T): Record<Name, T> =>
  Object.fromEntries(names.map((name) => [name, of(name)])) as Record<Name, T>;

function countUp(tracks: Flight["enemies"]): Omit<KindFigures, "strikes"> {
  return {
    spawned: tracks.length,
    killed: tracks.filter(({ fate }) => fate === "killed").length,
    escaped: tracks.filter(({ fate }) => fate === "escaped").length,
    bullets: sum(tracks.flatMap(({ volleys }) => volleys.map(({ bullets }) => bullets.length))),
  };
}

export function runOf({ world, seconds, enemies, hits }: Flight): Run {
  return {
    seed: world.seed,
    result: world.status === "playing" ? "stopped" : world.scene ? "over" : world.status,
    seconds: hundredths(seconds),
    stage: world.stage,
    score: world.score,
    hits: world.player.hits,
    ...countUp(enemies),
    threat: hundredths(world.threat),
    kinds: tabulate([...new Set(enemies.map(({ kind }) => kind))], (name) => ({
      ...countUp(enemies.filter(({ kind }) => kind === name)),
      strikes: hits.filter(({ by }) => by === name).length,
    })),
  };
}

export function reportOf(heading: Heading, runs: Run[]): Report {
  const mean = (of: (run: Run) => number): number => hundredths(sum(runs.map(of)) / runs.length);
  const kinds = tabulate([...new Set(runs.flatMap((run) => Object.keys(run.kinds)))], (kind) =>
    tabulate(KIND_FIGURES, (figure) => mean((run) => run.kinds[kind]?.[figure] ?? 0)),
  );
  return { ...heading, runs, mean: { ...tabulate(FIGURES, (figure) => mean((run) => run[figure])), kinds } };
}
