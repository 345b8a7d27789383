/** The save's place in the browser's storage, which may throw at any touch and which other tabs write too. */
import { readSave } from "./read-save.ts";
import { withRecords } from "./records.ts";
import type { Save } from "./save.ts";
import { withoutWorld } from "./suspended.ts";
import { merge } from "./transfer.ts";

export const SAVE_KEY = "softkey-squadron";

/** Saves that could not be read are kept under this key, followed by 1, 2 and so on. */
const ASIDE_KEY = `${SAVE_KEY}.aside.`;

export type Drawer = Pick<Storage, "getItem" | "setItem" | "removeItem" | "key" | "length">;

export interface Shelf {
  /** The save as it now stands, given the one that this tab holds. */
  read(held: Save): Save;
  write(save: Save): void;
  /** Merges in the saves that an older release set aside and this one can read. */
  recover(held: Save): Save;
}

const CANNOT_SAVE = "The game cannot save here: storage is full or blocked. You can still play.";

export function createShelf(storage: () => Drawer, tell: (notice: string) => void): Shelf {
  /** The stored text that this tab has taken account of. Nothing else is ever written over. */
  let known: string | null = null;
  /** Whether this tab holds changes that storage would not take. */
  let behind = false;

  function attempt(action: (drawer: Drawer) => void): boolean {
    try {
      action(storage());
      return true;
    } catch {
      return false;
    }
  }

  function read(held: Save): Save {
    let current = held;
    const done = attempt((drawer) => {
      const text = drawer.getItem(SAVE_KEY);
      if (text !== null && text !== known) {
        const { save, problem } = readSave(text);
        current = problem || behind ? merge(held, save) : withRecords(save, held);
        if (problem) {
          tell(`The stored save ${problem}. It has been set aside, untouched.`);
          setAside(drawer, text);
          drawer.setItem(SAVE_KEY, JSON.stringify(current));
        }
      }
      known = drawer.getItem(SAVE_KEY);
    });
    if (!done) tell(CANNOT_SAVE);
    return current;
  }

  const put = (save: Save): boolean =>
    attempt((drawer) => {
      if (drawer.getItem(SAVE_KEY) !== known) throw new Error("The stored save has not been set aside");
      const text = JSON.stringify(save);
      drawer.setItem(SAVE_KEY, text);
      known = text;
    });

  function write(save: Save): void {
    // The exact world is most of a save, so the rest may fit where the whole does not.
    behind = !put(save) && !put({ ...save, run: withoutWorld(save.run) });
    if (behind) tell(CANNOT_SAVE);
  }

  function recover(held: Save): Save {
    let current = held;
    attempt((drawer) => {
      for (const key of asideKeys(drawer)) {
        const { save, problem } = readSave(drawer.getItem(key) ?? "");
        if (problem) continue;
        current = merge(current, save);
        if (put(current)) drawer.removeItem(key);
      }
    });
    return current;
  }

  return { read, write, recover };
}

const asideKeys = (drawer: Drawer): string[] =>
  Array.from({ length: drawer.length }, (_, index) => drawer.key(index) ?? "").filter((key) =>
    key.startsWith(ASIDE_KEY),
  );

function setAside(drawer: Drawer, text: string): void {
  let number = 1;
  while ((drawer.getItem(ASIDE_KEY + number) ?? text) !== text) number++;
  drawer.setItem(ASIDE_KEY + number, text);
}
