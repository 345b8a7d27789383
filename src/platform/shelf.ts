/** The save's place in the browser's storage, which may throw at any touch and which other tabs write too. */
import { NEWER, readSave } from "./read-save.ts";
import { withRecords } from "./records.ts";
import { EMPTY_SAVE, type Save } from "./save.ts";
import { withoutWorld } from "./suspended.ts";
import { merge } from "./transfer.ts";

export const SAVE_KEY = "softkey-squadron";

/** Saves that could not be read are kept under this key, followed by 1, 2 and so on. */
const ASIDE_KEY = `${SAVE_KEY}.aside.`;

export type Drawer = Pick<Storage, "getItem" | "setItem" | "removeItem" | "key" | "length">;

export interface Shelf {
  /** The stored save, merged with any that an older release set aside and this one can read. */
  open(): Save;
  /** The save as it now stands, given the one that this tab holds. */
  read(held: Save): Save;
  write(save: Save): void;
}

const CANNOT_SAVE = "The game cannot save here: storage is full or blocked. You can still play.";

export function createShelf(storage: () => Drawer, tell: (notice: string) => void): Shelf {
  let key = SAVE_KEY;
  /** The stored text that this tab has taken account of. Nothing else is ever written over. */
  let known: string | null = null;
  /** Whether this tab holds changes that storage would not take. */
  let behind = false;
  let opened = false;

  /** Gives undefined if storage throws. */
  function attempt<T>(action: (drawer: Drawer) => T): T | undefined {
    try {
      return action(storage());
    } catch {
      return undefined;
    }
  }

  function read(held: Save): Save {
    const text = attempt((drawer) => drawer.getItem(key));
    if (text === undefined) tell(CANNOT_SAVE);
    if (text === null) known = null;
    if (text === undefined || text === null || text === known) return held;
    const { save, problem } = readSave(text);
    if (!problem) {
      known = text;
      return behind ? merge(held, save) : withRecords(save, held);
    }
    if (problem === NEWER && opened) return giveWay(held);
    const kept = attempt((drawer) => {
      drawer.setItem(asideKeyFor(drawer, text), text);
      known = text;
      return true;
    });
    tell(`The stored save ${problem}. It has been ${kept ? "set aside" : "left"} untouched.`);
    const salvaged = merge(held, save);
    write(salvaged);
    return salvaged;
  }

  /** A newer release is running in another tab. This one saves aside, where that one will find it on opening. */
  function giveWay(held: Save): Save {
    key = attempt((drawer) => asideKeyFor(drawer, null)) ?? key;
    known = null;
    return held;
  }

  const put = (save: Save): boolean | undefined =>
    attempt((drawer) => {
      if (drawer.getItem(key) !== known) return false;
      const text = JSON.stringify(save);
      drawer.setItem(key, text);
      known = text;
      return true;
    });

  function write(save: Save): void {
    // The exact world is most of a save, so the rest may fit where the whole does not.
    behind = !put(save) && !put({ ...save, run: withoutWorld(save.run) });
    if (behind) tell(CANNOT_SAVE);
  }

  function open(): Save {
    let current = read(EMPTY_SAVE);
    opened = true;
    attempt((drawer) => {
      for (const aside of asideKeys(drawer)) {
        const { save, problem } = readSave(drawer.getItem(aside) ?? "");
        if (problem) continue;
        current = merge(current, save);
        if (put(current)) drawer.removeItem(aside);
      }
    });
    return current;
  }

  return { open, read, write };
}

const asideKeys = (drawer: Drawer): string[] =>
  Array.from({ length: drawer.length }, (_, index) => drawer.key(index) ?? "").filter((key) =>
    key.startsWith(ASIDE_KEY),
  );

/** The first key that is free, or that holds this text already. */
function asideKeyFor(drawer: Drawer, text: string | null): string {
  let number = 1;
  while ((drawer.getItem(ASIDE_KEY + number) ?? text) !== text) number++;
  return ASIDE_KEY + number;
}
