/** The page paints its own atlas, because the models are a quarter of the size of their pixels. */
import { entries } from "virtual:atlas";
import { type IDBPDatabase, openDB } from "idb";
import { storageName } from "../../src/platform/site.ts";
import { within } from "../../src/platform/within.ts";
import { ATLAS_WIDTH } from "../layout.ts";
import { compose, type Pictures } from "./compose.ts";
import painterUrl from "./painter.ts?worker&url";

const DATABASE = storageName("softkey-squadron-art");
const STORE = "pictures";
/** Past this it is quicker to paint them again. */
const CACHE_WAIT_MS = 1000;

function paint(): Promise<Pictures> {
  const worker = new Worker(painterUrl, { type: "module" });
  return new Promise<Pictures>((resolve, reject) => {
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = () => reject(new Error("The sprites could not be painted"));
  }).finally(() => worker.terminate());
}

/** The cache only saves time, so storage that is blocked, full or damaged counts as empty. */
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

const sheetOf = (pictures: Pictures): ImageData => new ImageData(compose(entries, pictures), ATLAS_WIDTH);

/** A build's painter has a hash of the art in its address, so pictures kept under that address are still right. */
async function loadSheet(): Promise<ImageData> {
  if (import.meta.env.DEV) return sheetOf(await paint());
  const reading = withCache(async (database) => {
    const pictures: Pictures | undefined = await database.get(STORE, painterUrl);
    return pictures && sheetOf(pictures);
  });
  const kept = await within(CACHE_WAIT_MS, reading);
  if (kept) return kept;
  const pictures = await paint();
  withCache(async (database) => {
    await database.clear(STORE);
    await database.put(STORE, pictures, painterUrl);
  });
  return sheetOf(pictures);
}

export const sheet: Promise<ImageData> = loadSheet();
