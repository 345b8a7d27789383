/** The wave being worked on: its edits, their undoing, and its place among the player's kept waves. */
import type { StoredWave } from "../../platform/save.ts";
import type { Store } from "../../platform/store.ts";
import { checkWave, MAX_NAME_LENGTH } from "../../sim/waves/schema.ts";
import type { Wave } from "../../sim/waves/wave.ts";
import type { Bench } from "./bench.ts";
import { homeOf } from "./scene.ts";

export interface Desk {
  /** Whether the wave is one of the player's own. Then every change to it is saved. */
  readonly kept: boolean;
  readonly canUndo: boolean;
  open(wave: Wave, kept?: boolean): void;
  /** Changes in a row with the same `gesture` are undone as one. Throws a `WaveError` for one past the limits. */
  edit(wave: Wave, gesture?: string): void;
  undo(): void;
  /** Keeps it under this name or, if another wave has that, with a number after it. */
  keep(name?: string): void;
  /** Takes it out of the kept waves. It stays on the bench. */
  discard(): void;
}

/** Room for a space and a number. */
const SUFFIX_LENGTH = 6;

function freeName(wanted: string, others: StoredWave[]): string {
  let name = wanted;
  for (let copy = 2; others.some((other) => other.name === name); copy++) {
    name = `${wanted.slice(0, MAX_NAME_LENGTH - SUFFIX_LENGTH)} ${copy}`;
  }
  return name;
}

export function createDesk(bench: Bench, store: Pick<Store, "update">): Desk {
  let keptAs: string | undefined;
  let past: Wave["squadrons"][] = [];
  let lastGesture: string | undefined;

  /** Saves the wave in place of what it was kept as. */
  function shelve(wave: Wave): Wave {
    let { name } = wave;
    store.update((save) => {
      const others = save.waves.filter((each) => each.name !== keptAs);
      name = freeName(name, others);
      return {
        ...save,
        waves: [{ name, squadrons: wave.squadrons.map((each) => ({ ...each })) }, ...others],
      };
    });
    keptAs = name;
    return { ...wave, name };
  }

  const put = (wave: Wave): void => bench.change({ wave: keptAs === undefined ? wave : shelve(wave) });

  return {
    get kept(): boolean {
      return keptAs !== undefined;
    },
    get canUndo(): boolean {
      return past.length > 0;
    },

    open(wave, kept): void {
      keptAs = kept ? wave.name : undefined;
      past = [];
      lastGesture = undefined;
      bench.load({ ...bench.scene, wave, landscape: homeOf(wave) });
    },

    edit(wave, gesture): void {
      checkWave(wave);
      if (gesture === undefined || gesture !== lastGesture) past.push(bench.scene.wave.squadrons);
      lastGesture = gesture;
      put(wave);
    },

    undo(): void {
      const squadrons = past.pop();
      lastGesture = undefined;
      if (squadrons) put({ ...bench.scene.wave, squadrons });
    },

    keep(name = bench.scene.wave.name): void {
      bench.change({ wave: shelve(checkWave({ ...bench.scene.wave, name })) });
    },

    discard(): void {
      store.update((save) => ({ ...save, waves: save.waves.filter(({ name }) => name !== keptAs) }));
      keptAs = undefined;
    },
  };
}
