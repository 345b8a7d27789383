/** Scores, waves and replays in IndexedDB, a record for each, so that storing one costs the same however many there are. */
import { type IDBPTransaction, openDB } from "idb";
import * as v from "valibot";
import { within } from "../platform/within.ts";
import { migrateRow } from "./migrations.ts";
import { idOf, type Row, type RowChanges, TABLES, type Table } from "./rows.ts";
import { type Rows, SAVE_VERSION } from "./save.ts";
import { ITEMS } from "./save-schema.ts";

/** Both reject when storage is blocked, is full or does not answer. */
export interface Archive {
  /** Records that are damaged are moved aside, and counted. */
  read(): Promise<{ rows: Rows; damaged: number }>;
  /** Makes all of the changes or none. */
  write(changes: RowChanges): Promise<void>;
}

const ASIDE = "aside";
const ANSWER_MS = 6000;

type Transaction = IDBPTransaction<unknown, string[], "readwrite">;

/** Resolves once the transaction's turn has come, which another tab can put off for ever. */
async function begin(name: string): Promise<Transaction> {
  // Raising the version shuts out any tab of an older release, which would take newer rows for damaged ones.
  const database = await openDB(name, SAVE_VERSION, {
    upgrade(empty, oldVersion): void {
      if (oldVersion > 0) return;
      // Keys count up, which keeps the records in the order that they were written.
      for (const table of TABLES)
        empty.createObjectStore(table, { autoIncrement: true }).createIndex("id", "id");
      empty.createObjectStore(ASIDE, { autoIncrement: true });
    },
  });
  try {
    const transaction = database.transaction([...TABLES, ASIDE], "readwrite");
    await Promise.race([transaction.objectStore(ASIDE).count(), transaction.done]);
    return transaction;
  } finally {
    // It closes when the transaction ends. One left open would block a newer release, and iOS drops idle ones.
    database.close();
  }
}

/** `onRecovered` is called when IndexedDB answers after all, once a use has given up on it. */
export function createArchive(name: string, onRecovered?: () => void): Archive {
  let isSilent = false;

  function recover(): void {
    if (!isSilent) return;
    isSilent = false;
    onRecovered?.();
  }

  /** Work that is given up on is never done later, so a rejection always means that nothing has changed. */
  async function transact<Result>(work: (transaction: Transaction) => Promise<Result>): Promise<Result> {
    const beginning = begin(name);
    // Uses queue up, so only the first may wait. The rest still ask, as Safari can lose one request and answer the next.
    const transaction = isSilent ? undefined : await within(ANSWER_MS, beginning);
    if (transaction) return (await Promise.all([work(transaction), transaction.done]))[0];
    isSilent = true;
    beginning.then(recover, () => undefined);
    throw new Error("IndexedDB does not answer");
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
    const { row, version } = records[index] ?? {};
    const result = v.safeParse(ITEMS[table], migrateRow(table, row, version));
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
    ...added.toReversed().map((row) => store.add({ id: idOf(row), version: SAVE_VERSION, row })),
    ...keys.map((key) => key !== undefined && store.delete(key)),
  ]);
}
