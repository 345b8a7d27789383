/** Scores, waves and replays in IndexedDB, a record for each, so that storing one costs the same however many there are. */
import { type IDBPTransaction, openDB } from "idb";
import * as v from "valibot";
import { idOf, type Row, type RowChanges, TABLES, type Table } from "./rows.ts";
import type { Rows } from "./save.ts";
import { ITEMS } from "./save-schema.ts";

/** Both reject when storage is blocked or full. */
export interface Archive {
  /** Records that are damaged are moved aside, and counted. */
  read(): Promise<{ rows: Rows; damaged: number }>;
  /** Makes all of the changes or none. */
  write(changes: RowChanges): Promise<void>;
}

const DATABASE_VERSION = 1;
const ASIDE = "aside";

type Transaction = IDBPTransaction<unknown, string[], "readwrite">;

export function createArchive(name: string): Archive {
  /** Each use has a connection of its own: one left open would block a newer release, and iOS drops idle ones. */
  async function transact<Result>(work: (transaction: Transaction) => Promise<Result>): Promise<Result> {
    const database = await openDB(name, DATABASE_VERSION, {
      upgrade(empty): void {
        // Keys count up, which keeps the records in the order that they were written.
        for (const table of TABLES)
          empty.createObjectStore(table, { autoIncrement: true }).createIndex("id", "id");
        empty.createObjectStore(ASIDE, { autoIncrement: true });
      },
    });
    try {
      const transaction = database.transaction([...TABLES, ASIDE], "readwrite");
      return (await Promise.all([work(transaction), transaction.done]))[0];
    } finally {
      database.close();
    }
  }

  return {
    read: () =>
      transact(async (transaction) => {
        const [scores, waves, replays] = await Promise.all([
          readTable(transaction, "scores"),
          readTable(transaction, "waves"),
          readTable(transaction, "replays"),
        ]);
        return {
          rows: { scores: scores.rows, waves: waves.rows, replays: replays.rows },
          damaged: scores.damaged + waves.damaged + replays.damaged,
        };
      }),

    write: (changes) =>
      transact(async (transaction) => {
        for (const table of TABLES) await writeTable(transaction, table, changes);
      }),
  };
}

/** Gives the last written first. */
async function readTable<Name extends Table>(
  transaction: Transaction,
  table: Name,
): Promise<{ rows: Row<Name>[]; damaged: number }> {
  const store = transaction.objectStore(table);
  const [keys, records] = await Promise.all([store.getAllKeys(), store.getAll()]);
  const rows: Row<Name>[] = [];
  for (const [index, key] of keys.entries()) {
    const result = v.safeParse(ITEMS[table], records[index]?.row);
    if (result.success) rows.push(result.output as Row<Name>);
    else await Promise.all([transaction.objectStore(ASIDE).add(records[index]), store.delete(key)]);
  }
  return { rows: rows.reverse(), damaged: keys.length - rows.length };
}

async function writeTable(transaction: Transaction, table: Table, changes: RowChanges): Promise<void> {
  const store = transaction.objectStore(table);
  const [added, removed]: [Row[], Row[]] = [changes.added[table], changes.removed[table]];
  const keys = await Promise.all([...removed, ...added].map((row) => store.index("id").getKey(idOf(row))));
  await Promise.all([
    ...added.toReversed().map((row) => store.add({ id: idOf(row), row })),
    ...keys.map((key) => key !== undefined && store.delete(key)),
  ]);
}
