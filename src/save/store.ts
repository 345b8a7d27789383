/**
 * The save is stored in two places. Every change goes to `localStorage` at once, because a hidden page may be killed
 * before an asynchronous write ends. Scores and waves then move on to the archive, which keeps that entry small.
 */

import { batch, computed, signal } from "@preact/signals";
import { within } from "../platform/within.ts";
import { inEnglish, type Message, MessageError, msg } from "../sim/internal.ts";
import type { Archive } from "./archive.ts";
import {
  CANNOT_SAVE,
  createLocalSave,
  NO_ROOM_FOR_NEMESIS,
  NO_ROOM_FOR_REPLAY,
  type TextStorage,
} from "./local-save.ts";
import { merge, mergeRows, newWaves } from "./merge.ts";
import {
  applyChanges,
  changesBetween,
  except,
  hasRows,
  idOf,
  NO_ROWS,
  overlay,
  type RowChanges,
} from "./rows.ts";
import { EMPTY_SAVE, type Rows, type Save, type SuspendedRun } from "./save.ts";
import type { Settings } from "./settings.ts";

/** After this the game starts without the archive's rows, and they join the save when they come. */
const START_WAIT_MS = 1500;

/** Its fields are signals underneath, so a component or an effect that reads one follows it. */
export interface Store {
  readonly save: Save;
  /** The save's settings. What reads only these is not disturbed each time a run is saved. */
  readonly settings: Settings;
  /** The runs and the rows that storage would not take. They last only as long as the page. */
  readonly unsaved: Pick<Save, "runs" | keyof Rows>;
  /** Applies a change to the save as it stands in storage, so that what another tab wrote is kept. */
  update(change: (save: Save) => Save): void;
  /** Reads what another tab wrote to `localStorage`. */
  refresh(): void;
  /** Reads what another tab wrote to the archive, once this tab's own writes have ended. */
  refreshArchive(): Promise<void>;
  /**
   * Merges in another save, and keeps its `taken` runs in place of ours. Resolves to whether all of it is stored.
   * If there is no room for its scores and waves, it changes nothing and rejects with a message for the player.
   */
  importSave(imported: Save, taken?: SuspendedRun[]): Promise<boolean>;
}

export interface StoreOptions {
  getStorage(): TextStorage;
  archive: Archive;
  /** Called after each write to the archive. */
  onArchived(): void;
  /** Called with a sentence for the player, once for each kind of trouble. */
  onWarning(warning: Message): void;
}

export async function createStore(options: StoreOptions): Promise<Store> {
  const { getStorage, archive, onArchived, onWarning } = options;
  const told = new Set<string>();
  const localSave = createLocalSave(getStorage, tell);
  /** The entry in `localStorage`. Its scores and waves are those that the archive does not have yet. */
  const local = signal(localSave.open());
  const isLocalStored = signal(true);
  const archived = signal(NO_ROWS);
  let isArchiveRead = false;
  /** Rows that are gone from the save and are still in the archive. */
  let removed = NO_ROWS;
  let lastJob: Promise<unknown> = Promise.resolve();

  // Computed apart, so that saving a run or a setting does not sort every score again.
  const localScores = computed(() => local.value.scores);
  const localWaves = computed(() => local.value.waves);
  const localReplays = computed(() => local.value.replays);
  const rows = computed(() =>
    overlay(
      { scores: localScores.value, waves: localWaves.value, replays: localReplays.value },
      archived.value,
    ),
  );
  const settings = computed(() => local.value.settings);
  const save = computed<Save>(() => ({ ...local.value, ...rows.value }));

  function tell(warning: Message): void {
    const english = inEnglish(warning);
    if (!told.has(english)) onWarning(warning);
    told.add(english);
  }

  function refresh(): void {
    local.value = localSave.read(local.peek());
  }

  function writeLocal(entry: Save): void {
    batch(() => {
      isLocalStored.value = localSave.write(entry);
      local.value = entry;
    });
  }

  function update(change: (save: Save) => Save): void {
    refresh();
    const after = change(save.peek());
    const changes = changesBetween(save.peek(), after);
    let waiting: Rows = {
      scores: localScores.peek(),
      waves: localWaves.peek(),
      replays: localReplays.peek(),
    };
    batch(() => {
      if (hasRows(changes.added) || hasRows(changes.removed)) {
        waiting = applyChanges(waiting, changes);
        removed = overlay(changes.removed, removed);
        archived.value = except(archived.peek(), changes.removed, idOf);
      }
      writeLocal({ ...after, ...waiting });
    });
    moveRowsToArchive();
  }

  /** Jobs on the archive run one at a time, in order. */
  function enqueue(job: () => Promise<void>): Promise<void> {
    const done = lastJob.then(job);
    lastJob = done.catch(() => undefined);
    return done;
  }

  async function readArchive(): Promise<void> {
    const { rows: found, damaged } = await archive.read();
    if (damaged > 0)
      tell(msg("A damaged score, wave or replay has been set aside. The rest are still in use."));
    batch(() => {
      archived.value = except(found, removed, idOf);
      // A wave that was kept without sight of the archive must not replace one of the same name there.
      if (!isArchiveRead) local.value = { ...local.peek(), waves: newWaves(found.waves, localWaves.peek()) };
    });
    isArchiveRead = true;
  }

  async function writeArchive(changesOf: () => RowChanges): Promise<void> {
    if (!isArchiveRead) await readArchive();
    const changes = changesOf();
    await archive.write(changes);
    removed = except(removed, changes.removed);
    refresh();
    batch(() => {
      archived.value = except(applyChanges(archived.peek(), changes), removed, idOf);
      writeLocal({ ...local.peek(), ...except(local.peek(), changes.added) });
    });
    onArchived();
  }

  /** If the archive refuses them, the rows stay in `localStorage` and the next change tries again. */
  function moveRowsToArchive(): void {
    const isDue = (): boolean => hasRows(local.peek()) || hasRows(removed);
    enqueue(async () => {
      if (isDue()) await writeArchive(() => ({ added: local.peek(), removed }));
    }).catch(() => {
      if (!isLocalStored.peek()) return;
      if (localReplays.peek().length > 0 && !localSave.holdsReplays) tell(NO_ROOM_FOR_REPLAY);
      if (!localSave.holdsNemeses) tell(NO_ROOM_FOR_NEMESIS);
    });
  }

  const firstRead = enqueue(readArchive).catch(() => {
    if (!told.has(CANNOT_SAVE))
      tell(msg("Older scores and waves could not be read. Restart the game to try again."));
  });
  moveRowsToArchive();
  await within(START_WAIT_MS, firstRead);

  return {
    get save(): Save {
      return save.value;
    },
    get settings(): Settings {
      return settings.value;
    },
    get unsaved(): Save {
      return isLocalStored.value ? EMPTY_SAVE : local.value;
    },
    update,
    refresh,
    refreshArchive: () => enqueue(readArchive).catch(() => undefined),

    async importSave(imported, taken): Promise<boolean> {
      // Its rows go straight to the archive, since they may be more than `localStorage` can hold.
      await enqueue(() =>
        writeArchive(() => changesBetween(rows.peek(), mergeRows(rows.peek(), imported))),
      ).catch(() => {
        throw new MessageError(msg("Storage is full or blocked."));
      });
      update((ours) => merge(ours, imported, taken));
      return isLocalStored.peek();
    },
  };
}
