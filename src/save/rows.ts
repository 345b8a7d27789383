/** Scores, waves and replays as sets of rows. A row is never changed: a changed one is a new object with the same id. */

import { ranked, scoreId } from "../career/boards.ts";
import { keptReplays, replayId } from "./best-replays.ts";
import type { Rows, StoredWave } from "./save.ts";
import { uniqueBy } from "./unique.ts";

export type Table = keyof Rows;
export type Row<Name extends Table = Table> = Rows[Name][number];

export const TABLES: Table[] = ["scores", "waves", "replays"];
export const NO_ROWS: Rows = { scores: [], waves: [], replays: [] };

const waveId = ({ name }: StoredWave): string => name;

export const idOf = (row: Row): string =>
  "name" in row ? waveId(row) : "terms" in row ? replayId(row) : scoreId(row);

export const hasRows = (rows: Rows): boolean => TABLES.some((table) => rows[table].length > 0);

/** All the rows of both. Where they share an id, `newer` wins. */
export const overlay = (newer: Rows, older: Rows): Rows => ({
  scores: ranked([...newer.scores, ...older.scores]),
  waves: uniqueBy([...newer.waves, ...older.waves], waveId),
  replays: keptReplays([...newer.replays, ...older.replays]),
});

/** The rows that are not in `others`, going by the very object or else by what `keyOf` gives. */
export function except(rows: Rows, others: Rows, keyOf = (row: Row): unknown => row): Rows {
  function rest<Item extends Row>(items: Item[], excluded: Item[]): Item[] {
    // Most changes to a save leave its tables alone, and must not cost more as those grow.
    if (items === excluded) return [];
    const keys = new Set(excluded.map(keyOf));
    return items.filter((item) => !keys.has(keyOf(item)));
  }
  return {
    scores: rest(rows.scores, others.scores),
    waves: rest(rows.waves, others.waves),
    replays: rest(rows.replays, others.replays),
  };
}

export interface RowChanges {
  /** New rows and changed ones. */
  added: Rows;
  removed: Rows;
}

export const changesBetween = (before: Rows, after: Rows): RowChanges => ({
  added: except(after, before),
  removed: except(before, after, idOf),
});

export const applyChanges = (rows: Rows, { added, removed }: RowChanges): Rows =>
  overlay(added, except(rows, removed, idOf));
