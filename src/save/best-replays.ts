/** The replays that a save keeps: the best run on each board. */
import { boardId, boardOf } from "../career/boards.ts";
import type { Replay } from "../replay/replay.ts";
import { best, RULES_VERSION } from "../sim/internal.ts";
import type { Board, Save } from "./save.ts";
import { uniqueBy } from "./unique.ts";

/** Each date has a board of its own, so only the replays of the last so many dates are kept. */
export const KEPT_DAILIES = 7;

const boardOfReplay = ({ terms }: Replay): Board => boardOf({ stage: 1, ...terms });
const boardIdOf = (replay: Replay): string => boardId(boardOfReplay(replay));

export const replayId = (replay: Replay): string => `${boardIdOf(replay)} ${replay.ghost.score} ${replay.at}`;

export const isCurrent = ({ rules }: Replay): boolean => rules === RULES_VERSION;

/** Of today's replays, the best on each board, and the first of two that tie. */
function currentBests(replays: Replay[]): Map<string, Replay> {
  const bestLast = replays.filter(isCurrent).sort((a, b) => a.ghost.score - b.ghost.score || b.at - a.at);
  return new Map(bestLast.map((replay) => [boardIdOf(replay), replay]));
}

/**
 * The last flown first. One from other rules may be neither provable nor within reach now, so it displaces nothing,
 * and stays until its score is matched.
 */
export function keptReplays(replays: Replay[]): Replay[] {
  const all = uniqueBy(replays, replayId).sort((a, b) => b.at - a.at);
  const bests = currentBests(all);
  const dates = [...new Set(all.flatMap((replay) => boardOfReplay(replay).date ?? []))].slice(
    0,
    KEPT_DAILIES,
  );
  return all.filter((replay) => {
    const { date } = boardOfReplay(replay);
    const record = bests.get(boardIdOf(replay));
    if (date && !dates.includes(date)) return false;
    return !record || replay === record || replay.ghost.score > record.ghost.score;
  });
}

export const withReplay = (save: Save, replay: Replay): Save => ({
  ...save,
  replays: keptReplays([replay, ...save.replays]),
});

/** The replay whose ghost is raced on a board: the best under today's rules, or else the best. */
export function bestReplayOn({ replays }: Save, board: Board): Replay | undefined {
  const onBoard = replays.filter((replay) => boardIdOf(replay) === boardId(board));
  return onBoard.find(isCurrent) ?? best(onBoard, ({ ghost }) => ghost.score);
}
