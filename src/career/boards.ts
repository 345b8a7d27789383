/** The high-score boards. Each `with…` gives a new save, for `store.update`. */

import type { Board, RunMetadata, Save, Score } from "../save/save.ts";
import { uniqueBy } from "../save/unique.ts";
import { type Checkpoint, dateOfSeed, MODE_RULES, type World } from "../sim/internal.ts";

export const BOARD_SIZE = 10;

export const boardId = ({ mode, level, date, mission, earlier }: Board): string =>
  `${mode} ${level} ${mission ?? date}${earlier ? " earlier" : ""}`;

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
export const scoreOf = (run: Checkpoint, { speed, startedAt }: RunMetadata, initials: string): Score => ({
  ...boardOf(run),
  // Only a run from version 1 has no time.
  ...(startedAt === 0 && { earlier: true }),
  points: run.score,
  initials,
  stage: run.stage,
  // A checkpoint moves on from a cleared stage, unless it is the last.
  won: run.lives > 0 && run.cleared.at(-1)?.stage === run.stage,
  plane: run.plane,
  modules: run.modules,
  seed: run.seed,
  speed,
  adaptive: run.adaptive,
  at: startedAt,
});

/** The best of each board, best first. Of two entries of one score, the first is kept. */
export function ranked(scores: Score[]): Score[] {
  const places = new Map<string, number>();
  return uniqueBy(scores, scoreId)
    .sort((a, b) => b.points - a.points || a.at - b.at)
    .filter((score) => {
      const place = (places.get(boardId(score)) ?? 0) + 1;
      places.set(boardId(score), place);
      return place <= BOARD_SIZE;
    });
}

/**
 * Enters a score if it makes its board. Entering it again with other initials changes them.
 * A run can end twice, in two tabs or on two devices, and then keeps only its better score.
 */
export function withScore(save: Save, score: Score): Save {
  const earlier = save.scores.find(
    (other) => other.at === score.at && other.seed === score.seed && boardId(other) === boardId(score),
  );
  if (score.points === 0 || score.points < (earlier?.points ?? 0)) return save;
  return { ...save, scores: ranked([score, ...save.scores.filter((other) => other !== earlier)]) };
}
