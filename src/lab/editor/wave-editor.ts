/** Edits the sandbox's wave, with undo, and saves it among the player's waves. */
import { signal } from "@preact/signals";
import type { StoredWave } from "../../platform/save.ts";
import type { Store } from "../../platform/store.ts";
import type { Pattern } from "../../sim/ai/index.ts";
import type { Wave } from "../../sim/internal.ts";
import { checkWave, MAX_NAME_LENGTH } from "../../sim/tooling.ts";
import type { Sandbox } from "../sandbox/sandbox.ts";
import { landscapeOf, patternWave } from "../sandbox/scene.ts";

/** `saved` and `canUndo` are backed by signals. */
export interface WaveEditor {
  /** Whether the wave is among the player's saved waves. If so, every edit is saved too. */
  readonly saved: boolean;
  readonly canUndo: boolean;
  open(wave: Wave, saved?: boolean): void;
  /** Opens a bullet pattern in place of a wave. It cannot be edited or saved. */
  openPattern(name: string, pattern: Pattern): void;
  /** Consecutive edits with the same `undoGroup` are undone as one. Throws a `WaveError` if the wave is invalid. */
  edit(wave: Wave, undoGroup?: string): void;
  undo(): void;
  /** Saves the wave under this name, with a number added if the name is taken. */
  save(name?: string): void;
  /** Deletes the wave from the saved waves. It stays open in the sandbox. */
  discard(): void;
}

/** Room for a space and a number. */
const SUFFIX_LENGTH = 6;

function uniqueName(wanted: string, others: StoredWave[]): string {
  let name = wanted;
  for (let copy = 2; others.some((other) => other.name === name); copy++) {
    name = `${wanted.slice(0, MAX_NAME_LENGTH - SUFFIX_LENGTH)} ${copy}`;
  }
  return name;
}

export function createWaveEditor(sandbox: Sandbox, store: Pick<Store, "update">): WaveEditor {
  const savedName = signal<string>();
  const undoStack = signal<Wave["squadrons"][]>([]);
  let lastUndoGroup: string | undefined;

  /** Replaces the saved copy, if any. Returns the wave with the name it was saved under. */
  function writeToStore(wave: Wave): Wave {
    let { name } = wave;
    store.update((save) => {
      const others = save.waves.filter((each) => each.name !== savedName.value);
      name = uniqueName(name, others);
      return {
        ...save,
        waves: [{ name, squadrons: wave.squadrons.map((each) => ({ ...each })) }, ...others],
      };
    });
    savedName.value = name;
    return { ...wave, name };
  }

  const apply = (wave: Wave): void =>
    sandbox.change({ wave: savedName.value === undefined ? wave : writeToStore(wave) });

  function open(wave: Wave, saved?: boolean, pattern?: Pattern): void {
    // First, so that nothing has changed if it throws.
    sandbox.load({ ...sandbox.scene, wave, pattern, landscape: landscapeOf(wave) });
    savedName.value = saved ? wave.name : undefined;
    undoStack.value = [];
    lastUndoGroup = undefined;
  }

  return {
    get saved(): boolean {
      return savedName.value !== undefined;
    },
    get canUndo(): boolean {
      return undoStack.value.length > 0;
    },

    open,
    openPattern: (name, pattern) => open(patternWave(name), false, pattern),

    edit(wave, undoGroup): void {
      checkWave(wave);
      if (undoGroup === undefined || undoGroup !== lastUndoGroup) {
        undoStack.value = [...undoStack.value, sandbox.scene.wave.squadrons];
      }
      lastUndoGroup = undoGroup;
      apply(wave);
    },

    undo(): void {
      const squadrons = undoStack.value.at(-1);
      undoStack.value = undoStack.value.slice(0, -1);
      lastUndoGroup = undefined;
      if (squadrons) apply({ ...sandbox.scene.wave, squadrons });
    },

    save(name = sandbox.scene.wave.name): void {
      sandbox.change({ wave: writeToStore(checkWave({ ...sandbox.scene.wave, name })) });
    },

    discard(): void {
      store.update((save) => ({ ...save, waves: save.waves.filter(({ name }) => name !== savedName.value) }));
      savedName.value = undefined;
    },
  };
}
