/** The save's entry in `localStorage`, which may throw at any touch and which other tabs write too. */

import { joinProgress } from "../career/progress.ts";
import { type Message, msg, sentences } from "../sim/internal.ts";
import { SAVE_KEY } from "./key.ts";
import { laterRuns, merge } from "./merge.ts";
import { isNemesis } from "./nemeses.ts";
import { cutPages, joinPages, PAGE_KEY, type Pages } from "./pages.ts";
import { damageAt, NEWER, type Reading, readSave } from "./read-save.ts";
import { EMPTY_SAVE, type Save } from "./save.ts";
import { checkpointOnly, withoutWorld } from "./suspended.ts";

/** Saves that could not be read are kept under this key, followed by 1, 2 and so on. */
const ASIDE_KEY = `${SAVE_KEY}.aside.`;

export type TextStorage = Pick<Storage, "getItem" | "setItem" | "removeItem" | "key" | "length">;

export interface LocalSave {
  /** The stored save, merged with any that an older release set aside and this one can read. */
  open(): Save;
  /** The save as it now stands, given the one that this tab holds. */
  read(held: Save): Save;
  /** Says whether storage took it. It may have had no room for the replays or the nemeses. */
  write(save: Save): boolean;
  readonly holdsReplays: boolean;
  readonly holdsNemeses: boolean;
}

export const CANNOT_SAVE = msg("The game cannot save here: storage is full or blocked. You can still play.");
export const NO_ROOM_FOR_REPLAY = msg("Storage is nearly full, so a replay could not be saved.");
export const NO_ROOM_FOR_NEMESIS = msg(
  "Storage is nearly full, so a nemesis could not be saved. Send it to keep it.",
);
const REST_IN_USE = msg("The rest of it is still in use.");

/** The stored text, and the pages that it names. */
interface Entry {
  text: string | null;
  pages: Pages;
}

const NO_ENTRY: Entry = { text: null, pages: new Map() };

const join = (ours: Save, theirs: Save): Save => merge(ours, theirs, laterRuns(ours, theirs));

export function createLocalSave(getStorage: () => TextStorage, tell: (notice: Message) => void): LocalSave {
  let key = SAVE_KEY;
  /** The entry that this tab last read or wrote. It never overwrites any other. */
  let known = NO_ENTRY;
  /** Whether this tab holds changes that storage would not take. */
  let behind = false;
  let holdsReplays = true;
  let holdsNemeses = true;
  let opened = false;

  /** Gives undefined if storage throws. */
  function attempt<T>(action: (storage: TextStorage) => T): T | undefined {
    try {
      return action(getStorage());
    } catch {
      return undefined;
    }
  }

  function readEntry(text: string): Reading & { pages: Pages; hasLostPage: boolean } {
    const pages: Pages = new Map();
    const readPage = (name: string): string | null =>
      attempt((storage) => storage.getItem(PAGE_KEY + name)) ?? null;
    let hasLostPage = false;
    const reading = readSave(text, (stored) => {
      const { run, isWhole } = joinPages(stored, readPage, pages);
      hasLostPage ||= !isWhole;
      return run;
    });
    if (hasLostPage && !reading.problem) tell(sentences(damageAt("runs.replay"), REST_IN_USE));
    return { ...reading, pages, hasLostPage };
  }

  function read(held: Save): Save {
    const text = attempt((storage) => storage.getItem(key));
    if (text === undefined) tell(CANNOT_SAVE);
    if (text === null) known = NO_ENTRY;
    if (text === undefined || text === null || text === known.text) return held;
    const { save, problem, pages, hasLostPage } = readEntry(text);
    if (!problem) {
      known = { text, pages };
      const joined = behind ? join(held, save) : joinProgress(save, held);
      // An entry that still named the page would be reported at every start.
      if (hasLostPage) write(joined);
      return joined;
    }
    if (problem === NEWER && opened) return moveAside(held);
    const kept = attempt((storage) => {
      storage.setItem(asideKeyFor(storage, text), text);
      known = { text, pages };
      return true;
    });
    // Translators: "It" is the save.
    const fate = msg(kept ? "It has been set aside untouched." : "It has been left untouched.");
    const news = sentences(problem, fate);
    tell(save === EMPTY_SAVE ? news : sentences(news, REST_IN_USE));
    const salvaged = merge(held, save);
    write(salvaged);
    return salvaged;
  }

  /** A newer release is running in another tab, so this one moves to a key that the newer will merge on opening. */
  function moveAside(held: Save): Save {
    key = attempt((storage) => asideKeyFor(storage, null)) ?? key;
    known = NO_ENTRY;
    return held;
  }

  const put = (save: Save): boolean | undefined =>
    attempt((storage) => {
      if (storage.getItem(key) !== known.text) return false;
      const { text, pages } = cutPages(save, known.pages);
      const touched = [...known.pages, ...pages];
      try {
        for (const [page, name] of pages) if (!known.pages.has(page)) storage.setItem(PAGE_KEY + name, page);
        storage.setItem(key, text);
        known = { text, pages };
        return true;
      } finally {
        // The old entry's pages go or, if storage refused the new entry, its own.
        for (const [page, name] of touched) if (!known.pages.has(page)) storage.removeItem(PAGE_KEY + name);
      }
    });

  function write(save: Save): boolean {
    // Worlds and replays are most of a save, so the rest may fit where the whole does not.
    const lighter = { ...save, replays: [] };
    const lightest = { ...lighter, runs: save.runs.map(checkpointOnly) };
    const stored = [
      save,
      lighter,
      { ...lighter, runs: save.runs.map((run) => (run.replay ? withoutWorld(run) : run)) },
      lightest,
      { ...lightest, waves: save.waves.filter((row) => !isNemesis(row)) },
    ].find(put);
    behind = !stored;
    holdsReplays = stored === save;
    holdsNemeses = stored?.waves === save.waves;
    if (stored?.runs.some((run, index) => !run.replay && save.runs[index]?.replay)) tell(NO_ROOM_FOR_REPLAY);
    if (behind) tell(CANNOT_SAVE);
    return !behind;
  }

  function open(): Save {
    let current = read(EMPTY_SAVE);
    opened = true;
    attempt((storage) => {
      for (const aside of keysIn(storage, ASIDE_KEY)) {
        const { save, problem } = readEntry(storage.getItem(aside) ?? "");
        if (problem) continue;
        current = join(current, save);
        if (put(current)) storage.removeItem(aside);
      }
      // A tab that was killed as it saved may have left pages. But a save that is not in use may still name them.
      if (keysIn(storage, ASIDE_KEY).length > 0 || storage.getItem(key) !== known.text) return;
      const named = [...known.pages.values()].map((name) => PAGE_KEY + name);
      for (const page of keysIn(storage, PAGE_KEY)) if (!named.includes(page)) storage.removeItem(page);
    });
    return current;
  }

  return {
    open,
    read,
    write,
    get holdsReplays(): boolean {
      return holdsReplays;
    },
    get holdsNemeses(): boolean {
      return holdsNemeses;
    },
  };
}

const keysIn = (storage: TextStorage, prefix: string): string[] =>
  Array.from({ length: storage.length }, (_, index) => storage.key(index) ?? "").filter((key) =>
    key.startsWith(prefix),
  );

/** The first key that is free, or that holds this text already. */
function asideKeyFor(storage: TextStorage, text: string | null): string {
  let number = 1;
  while ((storage.getItem(ASIDE_KEY + number) ?? text) !== text) number++;
  return ASIDE_KEY + number;
}
