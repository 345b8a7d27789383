/** The page paints its own atlas, because the models are a quarter of the size of their pixels. */
import { entries } from "virtual:atlas";
import { type IDBPDatabase, openDB } from "idb";
import { ATLAS_WIDTH } from "../layout.ts";
import { compose, type Pictures } from "./compose.ts";
import painterUrl from "./painter.ts?worker&url";

const DATABASE = "softkey-squadron-art";
const STORE = "pictures";

function paint(): Promise<Pictures> {
  const worker = new Worker(painterUrl, { type: "module" });
  return new Promise<Pictures>((resolve, reject) => {
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = () => reject(new Error("The sprites could not be painted"));
  }).finally(() => worker.terminate());
}

/** The cache only saves time, so storage that is blocked or full counts as empty. */
async function withCache<Result>(
  use: (database: IDBPDatabase) => Promise<Result>,
): Promise<Result | undefined> {
  try {
    const database = await openDB(DATABASE, 1, { upgrade: (empty) => empty.createObjectStore(STORE) });
    return await use(database).finally(() => database.close());
  } catch {
    return undefined;
  }
}

/** A build's painter has a hash of the art in its address, so pictures kept under that address are still right. */
async function loadPictures(): Promise<Pictures> {
  if (import.meta.env.DEV) return paint();
  const kept: Pictures | undefined = await withCache((database) => database.get(STORE, painterUrl));
  if (kept) return kept;
  const pictures = await paint();
  withCache(async (database) => {
    await database.clear(STORE);
    await database.put(STORE, pictures, painterUrl);
  });
  return pictures;
}

export const sheet: Promise<ImageData> = loadPictures().then(
  (pictures) => new ImageData(compose(entries, pictures), ATLAS_WIDTH),
);
