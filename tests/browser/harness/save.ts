export const SAVE_KEY = "softkey-squadron";

/** Runs in the page. The whole save as it is stored: the entry in `localStorage`, with the archive's rows. */
export async function readStoredSave(key) {
  const result = (request) =>
    new Promise((done) => request.addEventListener("success", () => done(request.result)));
  const save = JSON.parse(localStorage.getItem(key));
  if (!save) return null;
  const database = await result(indexedDB.open(key));
  for (const table of ["scores", "waves", "replays"]) {
    const records = await result(database.transaction(table).objectStore(table).getAll());
    const rows = [...save[table], ...records.map(({ row }) => row).reverse()];
    save[table] = [...new Map(rows.map((row) => [row.name ?? `${row.at} ${row.points}`, row])).values()];
  }
  database.close();
  return save;
}

/** Runs in the page. The archive then refuses every new record, as it does on a full disk. */
export function fillArchive() {
  IDBObjectStore.prototype.add = () => {
    throw new DOMException("Full", "QuotaExceededError");
  };
}
