/** What `sim` found, in the shape that `--json` prints. */
import { sum } from "../sim/internal.ts";
import type { Flight } from "../testing/flight.ts";
import { marginOf, mean } from "./statistics.ts";
import { type Setting, settingsText } from "./tune.ts";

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

/** What can be averaged over runs. `won` is the share that were won. */
export const MEASURES = [...FIGURES, "won"] as const;
export type Measure = (typeof MEASURES)[number];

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
  /** What `--tune` set, and the first of those. */
  settings?: Setting[];
  tune?: Setting;
}

export interface Report extends Heading {
  /** Its place among the pilots that it was compared with, from 1. */
  rank?: number;
  runs: Run[];
  mean: Record<Measure, number> & { kinds: Record<string, KindFigures> };
  /** Half the width of each mean's 95% interval. One run has none. */
  margin?: Record<Measure, number>;
}

export const labelOf = ({ pilot, settings }: Heading): string =>
  `the ${pilot} pilot${settings ? ` with ${settingsText(settings)}` : ""}`;

export const measureOf = (run: Run, measure: Measure): number =>
  measure === "won" ? Number(run.result === "won") : run[measure];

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
  const kinds = tabulate([...new Set(runs.flatMap((run) => Object.keys(run.kinds)))], (kind) =>
    tabulate(KIND_FIGURES, (figure) => hundredths(mean(runs.map((run) => run.kinds[kind]?.[figure] ?? 0)))),
  );
  const each = (statistic: typeof mean): Record<Measure, number> =>
    tabulate(MEASURES, (measure) => hundredths(statistic(runs.map((run) => measureOf(run, measure)))));
  return {
    ...heading,
    runs,
    mean: { ...each(mean), kinds },
    margin: runs.length > 1 ? each(marginOf) : undefined,
  };
}

/** A row for each run. The user's only text in it is a pilot's name, which a spreadsheet cannot take for a formula. */
export function csvOf(reports: Report[]): string {
  const values = reports[0]?.settings?.map((_, index) => (index > 0 ? `value${index + 1}` : "value")) ?? [
    "value",
  ];
  const rows = reports.flatMap(({ pilot, settings = [], runs }) =>
    runs.map((run) => [
      pilot,
      ...values.map((_, index) => settings[index]?.value ?? ""),
      run.seed,
      run.result,
      ...FIGURES.map((figure) => run[figure]),
    ]),
  );
  return [["pilot", ...values, "seed", "result", ...FIGURES], ...rows]
    .map((row) => `${row.join()}\r\n`)
    .join("");
}
