/** The replays that a save keeps: the best run on each board, within a budget. */
import { boardId, boardOf } from "../career/boards.ts";
import type { Replay } from "../replay/replay.ts";
import type { Board, Save } from "./save.ts";
import { uniqueBy } from "./unique.ts";

export const KEPT_DAILIES = 7;
/** Of inputs and paths, in all. Past it, the oldest replays go. */
export const KEPT_CHARACTERS = 3_000_000;

const boardIdOf = ({ terms }: Replay): string => boardId(boardOf({ stage: 1, ...terms }));

export const replayId = (replay: Replay): string => `${boardIdOf(replay)} ${replay.ghost.score} ${replay.at}`;

/** A score from earlier rules may be out of reach now, so it does not keep out the best made since. */
function outdoes(one: Replay, other: Replay): boolean {
  const lead = one.ghost.score - other.ghost.score;
  return (
    boardIdOf(one) === boardIdOf(other) &&
    (one.rules === other.rules ? (lead || other.at - one.at) > 0 : lead >= 0 && one.at > other.at)
  );
}

/** The last flown first. */
export function keptReplays(replays: Replay[]): Replay[] {
  const all = uniqueBy(replays, replayId).sort((a, b) => b.at - a.at);
  let dailies = 0;
  let characters = 0;
  return all.filter((replay) => {
    if (all.some((other) => outdoes(other, replay))) return false;
    if (replay.terms.mode === "daily" && ++dailies > KEPT_DAILIES) return false;
    characters += replay.inputs.length + replay.ghost.path.length;
    return characters <= KEPT_CHARACTERS;
  });
}

export const withReplay = (save: Save, replay: Replay): Save => ({
  ...save,
  replays: keptReplays([replay, ...save.replays]),
});

/** The replay whose ghost is raced on a board: the best under the rules last flown there. */
export const bestReplayOn = ({ replays }: Save, board: Board): Replay | undefined =>
  replays.find((replay) => boardIdOf(replay) === boardId(board));
