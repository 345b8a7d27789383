/** The high-score boards. Each `with…` gives a new save, for `store.update`. */

import type { Board, RunMetadata, Save, Score } from "../save/save.ts";
import { uniqueBy } from "../save/unique.ts";
import { type Checkpoint, dateOfSeed, MODE_RULES, type World } from "../sim/internal.ts";
import { hasAlerts, isRace } from "./arms-race.ts";

export const BOARD_SIZE = 10;

export const boardId = ({ mode, level, date, mission, earlier }: Board): string =>
  `${mode} ${level} ${mission ?? date}${earlier ? " earlier" : ""}${earlier === 2 ? " 2" : ""}`;

export const scoreId = (score: Score): string => `${boardId(score)} ${score.points} ${score.at}`;

/** Daily's seed is its date, so a run that goes past midnight still counts for the day that it began. */
export const boardOf = ({
  mode,
  level,
  seed,
  stage,
}: Pick<World, "mode" | "level" | "seed" | "stage">): Board => ({
  mode,
  level,
  date: MODE_RULES[mode].boards === "date" ? dateOfSeed(seed) : null,
  ...(MODE_RULES[mode].boards === "stage" && { mission: stage }),
});

/** One board's scores, best first. */
export const scoresOn = ({ scores }: Save, board: Board): Score[] =>
  scores.filter((score) => boardId(score) === boardId(board));

/** The points to beat, or 0. A board of `boardOf` holds only scores made under today's rules. */
export const bestOn = (save: Save, board: Board): number => scoresOn(save, board)[0]?.points ?? 0;

/** The score of a run that ends at this checkpoint. */
export const scoreOf = (
  run: Checkpoint,
  { speed, startedAt }: Pick<RunMetadata, "speed" | "startedAt">,
  initials: string,
): Score => ({
  ...boardOf(run),
  // Only Endless before version 3 has no race, and only a run from version 1 has no time.
  ...(isRace(run.mode) && !run.race && { earlier: 2 }),
  ...(startedAt === 0 && { earlier: true }),
  points: run.score,
  initials,
  stage: run.stage,
  won: run.outcome === "won",
  ...(run.outcome !== "won" && { loss: run.outcome }),
  ...(hasAlerts(run.mode) && { alert: run.race?.alert }),
  plane: run.plane,
  modules: run.modules,
  seed: run.seed,
  speed,
  adaptive: run.adaptive,
  at: startedAt,
});

/** A run is known by when it began. */
const runOf = (score: Score): string => `${boardId(score)} ${score.seed} ${score.at}`;

export const isOfSameRun = (a: Score, b: Score): boolean => runOf(a) === runOf(b);

/**
 * The best of each board, best first. A run can end twice, in two tabs or on two devices, and then keeps only its
 * better score. Of two that are equal, the first is kept.
 */
export function ranked(scores: Score[]): Score[] {
  const places = new Map<string, number>();
  const bestFirst = scores.toSorted((a, b) => b.points - a.points || a.at - b.at);
  return uniqueBy(bestFirst, runOf).filter((score) => {
    const place = (places.get(boardId(score)) ?? 0) + 1;
    places.set(boardId(score), place);
    return place <= BOARD_SIZE;
  });
}

/** Enters a score if it makes its board. Entering it again with other initials changes them. */
export const withScore = (save: Save, score: Score): Save =>
  score.points === 0 ? save : { ...save, scores: ranked([score, ...save.scores]) };
