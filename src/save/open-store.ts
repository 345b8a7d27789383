import { effect } from "@preact/signals";
import { createArchive } from "./archive.ts";
import { SAVE_KEY } from "./key.ts";
import { createStore, type Store, type StoreOptions } from "./store.ts";

/** Firefox refuses a channel where cookies are blocked. Nothing is stored there, so the tabs have nothing to tell. */
function openChannel(): BroadcastChannel | undefined {
  try {
    return new BroadcastChannel(SAVE_KEY);
  } catch {
    return undefined;
  }
}

/** The store of this browser, kept in step with the game's other tabs. */
export async function openStore(onWarning: StoreOptions["onWarning"]): Promise<Store> {
  const otherTabs = openChannel();
  const store: Store = await createStore({
    getStorage: () => localStorage,
    archive: createArchive(SAVE_KEY, () => store.refreshArchive()),
    onArchived: () => otherTabs?.postMessage("archived"),
    onWarning,
  });
  otherTabs?.addEventListener("message", store.refreshArchive);
  addEventListener("storage", ({ key }) => {
    if (key === SAVE_KEY) store.refresh();
  });

  // Some browsers put the question to the player, so it waits until there is something to keep.
  effect(function () {
    const { runs, scores, waves } = store.save;
    if (runs.length + scores.length + waves.length === 0) return;
    this.dispose();
    navigator.storage?.persist?.().catch(() => false);
  });
  return store;
}
