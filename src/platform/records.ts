/** What a run leaves in the save. Each `with…` gives a new save, for `store.update`. */
import type { World } from "../sim/world.ts";
import type { Board, Save, Score } from "./save.ts";

export const BOARD_SIZE = 10;

const boardKey = ({ mode, level, date }: Board): string => `${mode} ${level} ${date}`;

/** Of items with the same key, keeps the first. */
function unique<T>(items: T[], keyOf: (item: T) => string): T[] {
  const seen = new Set<string>();
  return items.filter((item) => !seen.has(keyOf(item)) && seen.add(keyOf(item)));
}

/** Daily's seed is its date, so a run that goes past midnight still counts for the day that it began. */
export const boardOf = ({ mode, level, seed }: Pick<World, "mode" | "level" | "seed">): Board => ({
  mode,
  level,
  date: mode === "daily" ? String(seed).replace(/^(\d{4})(\d\d)/, "$1-$2-") : null,
});

/** One board's scores, best first. */
export const scoresOn = ({ scores }: Save, board: Board): Score[] =>
  scores.filter((score) => boardKey(score) === boardKey(board));

export const scoreOf = (world: World, marks: Pick<Score, "initials" | "speed" | "at">): Score => ({
  ...boardOf(world),
  points: world.score,
  initials: marks.initials,
  stage: world.stage,
  won: world.status === "won",
  plane: world.player.plane,
  seed: world.seed,
  speed: marks.speed,
  adaptive: world.adaptive,
  at: marks.at,
});

function ranked(scores: Score[]): Score[] {
  const places = new Map<string, number>();
  return unique(scores, (score) => `${boardKey(score)} ${score.points} ${score.at}`)
    .sort((a, b) => b.points - a.points || a.at - b.at)
    .filter((score) => {
      const place = (places.get(boardKey(score)) ?? 0) + 1;
      places.set(boardKey(score), place);
      return place <= BOARD_SIZE;
    });
}

/** Enters a score if it makes its board. Entering it again with other initials changes them. */
export const withScore = (save: Save, score: Score): Save => ({
  ...save,
  scores: ranked([score, ...save.scores]),
});

type Records = Pick<Save, "scores" | "medals" | "reached" | "met" | "coached">;

/** Records only ever grow, so those of two saves can always be joined. */
export const withRecords = (save: Save, other: Records): Save => ({
  ...save,
  scores: ranked([...save.scores, ...other.scores]),
  medals: unique(
    [...save.medals, ...other.medals],
    ({ stage, level, medal }) => `${stage} ${level} ${medal}`,
  ),
  reached: {
    stage: Math.max(save.reached.stage, other.reached.stage),
    boss: Math.max(save.reached.boss, other.reached.boss),
  },
  met: [...new Set([...save.met, ...other.met])],
  coached: save.coached || other.coached,
});

/** Notes the kinds met and, in the campaign, the medals won and how far the run has got. */
export function withProgress(save: Save, world: World, met: Iterable<string> = []): Save {
  const { mode, level, stage, cleared, progress } = world;
  const records: Records = { ...save, met: [...met] };
  if (mode === "campaign") {
    const atBoss = progress.phase === "boss" || progress.phase === "tally";
    records.reached = { stage, boss: atBoss ? stage : stage - 1 };
    records.medals = cleared.flatMap((tally) =>
      tally.medals.map((medal) => ({ stage: tally.stage, level, medal })),
    );
  }
  return withRecords(save, records);
}
