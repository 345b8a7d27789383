/** Where the save is. `boot.ts` imports this before the game has arrived, so it imports none of the game. */
import { storageName } from "../platform/site.ts";

export const SAVE_KEY = storageName("softkey-squadron");

/** The language setting as it is stored, unchecked. The store reports any trouble with the save when it opens. */
export function storedLanguage(): unknown {
  try {
    return JSON.parse(localStorage.getItem(SAVE_KEY) ?? "").settings.language;
  } catch {
    return undefined;
  }
}
