import type { World } from "../sim/world.ts";
import { RULES } from "./release.ts";
import type { RunMarks, Save } from "./save.ts";
import { createShelf, type Drawer, SAVE_KEY } from "./shelf.ts";
import { afterCrash, isSameRun, resumeRun, suspendRun } from "./suspended.ts";
import { merge, readExport } from "./transfer.ts";
import { watched } from "./watched.ts";

export interface Store {
  readonly save: Save;
  /** Applies a change to the save as it stands in storage, so that what another tab wrote is kept. */
  update(change: (save: Save) => Save): void;
  /** Calls back when the save has changed, here or in another tab, or there is a new notice. */
  subscribe(listener: () => void): () => void;
  /** Sentences to show the player. Each is handed out once. */
  takeNotices(): string[];
  /** Keeps a run, in place of any other. Call it on hiding, on pausing and at every wave. */
  suspend(world: World, marks?: RunMarks): void;
  /** The suspended run's exact world or, when that is unusable, its checkpoint's. Its marks are in `save.run`. */
  resume(): World | undefined;
  /** Forgets the suspended run. Given a world, only if it is that run and not another tab's. */
  clearRun(world?: World): void;
  /** This world's loop threw. It is never stored again, and `resume` will not lead to the same crash. */
  crashed(world: World): void;
  /** Merges in an exported file or code. If it is bad, changes nothing and rejects with a message for the player. */
  importSave(source: Blob | string): Promise<void>;
}

const PLAIN: RunMarks = { speed: 1, toBeat: null };

export function openStore(): Store {
  const store = createStore(() => localStorage, RULES);
  addEventListener("storage", ({ key }) => {
    if (key === SAVE_KEY) store.refresh();
  });
  // Some browsers put the question to the player, so it waits until there is something to keep.
  const stop = store.subscribe(() => {
    if (!store.save.run && store.save.scores.length === 0) return;
    stop();
    navigator.storage?.persist?.().catch(() => false);
  });
  return store;
}

export function createStore(storage: () => Drawer, rules: string): Store & { refresh(): void } {
  const told = new Set<string>();
  const notices: string[] = [];
  const broken = new WeakSet<World>();
  const shelf = createShelf(storage, (notice) => {
    if (!told.has(notice)) notices.push(notice);
    told.add(notice);
  });
  const held = watched(shelf.open());

  const refresh = (): void => held.set({ ...shelf.read(held.value) });

  function update(change: (save: Save) => Save): void {
    const save = { ...change(shelf.read(held.value)) };
    shelf.write(save);
    held.set(save);
  }

  return {
    get save(): Save {
      return held.value;
    },
    update,
    refresh,
    subscribe: held.subscribe,
    takeNotices: () => notices.splice(0),

    suspend(world, marks = PLAIN): void {
      if (broken.has(world) || world.mode === "scene") return;
      update((save) => ({ ...save, run: suspendRun(world, marks, rules, save.run) }));
    },

    resume(): World | undefined {
      refresh();
      const { run } = held.value;
      return run ? resumeRun(run, rules) : undefined;
    },

    clearRun(world): void {
      update((save) =>
        world && save.run && !isSameRun(save.run.checkpoint, world) ? save : { ...save, run: null },
      );
    },

    crashed(world): void {
      if (broken.has(world)) return;
      broken.add(world);
      update((save) =>
        save.run && isSameRun(save.run.checkpoint, world) ? { ...save, run: afterCrash(save.run) } : save,
      );
    },

    async importSave(source): Promise<void> {
      const imported = await readExport(source);
      update((save) => merge(save, imported));
    },
  };
}
