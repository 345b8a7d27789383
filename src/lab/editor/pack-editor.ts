/** Edits the open pack, with undo and redo, shows it in the sandbox, and keeps it among the player's own. */
import { batch, signal } from "@preact/signals";
import { msg, t } from "../../i18n/index.ts";
import type { OwnModule } from "../../pilots/module.ts";
import { contentsOf } from "../../save/merge.ts";
import type { StoredWave } from "../../save/save.ts";
import type { Store } from "../../save/store.ts";
import { freeName } from "../../save/unique.ts";
import { type Content, MessageError, type Wave } from "../../sim/internal.ts";
import { type Bundle, MAX_FILE_BYTES, type Pack } from "../../sim/tooling.ts";
import type { Sandbox } from "../sandbox/sandbox.ts";
import { type Conditions, landscapeOf, PILOTS, type Scene } from "../sandbox/scene.ts";
import { buildDraft, contentWith, type Draft, draftOfWave, NO_BUNDLE } from "./draft.ts";

/** Its fields are backed by signals. What changes the draft throws if the result is invalid, and changes nothing. */
export interface PackEditor {
  readonly draft: Draft;
  readonly bundle: Bundle;
  /** What `serve --with` has added to the game, and the game with it. */
  readonly module: Bundle;
  readonly base: Content;
  /** Its row among the player's own, if it is kept. */
  readonly kept: StoredWave | undefined;
  readonly canUndo: boolean;
  readonly canRedo: boolean;
  open(draft: Draft, conditions?: Partial<Conditions>, kept?: StoredWave): void;
  /** Puts another wave on the field. */
  show(wave: Wave): void;
  /** The draft stays open, unless another is given. */
  useModule(module: OwnModule, draft?: Draft): void;
  /** Every edit is kept. Edits in a row with the same `undoGroup` are undone as one. */
  edit(change: Partial<Draft>, undoGroup?: string): void;
  /** Replaces the wave on the field. */
  editWave(wave: Wave, undoGroup?: string): void;
  endUndoGroup(): void;
  undo(): void;
  redo(): void;
  /** Keeps the pack under this name, with a number added if the name is taken. */
  keep(name?: string): void;
  /** Deletes it from the player's own. It stays open. */
  discard(): void;
}

interface Built extends Draft {
  bundle: Bundle;
  content: Content;
}

/** A draft as it was, and a way back to the page that was open on it. */
interface Snapshot extends Draft {
  goBack?(): void;
}

export interface EditorOptions {
  onNotice?(notice: string): void;
  /** Notes the page that is open, and gives a way back to it. Undo and Redo take it, so no page outlives its subject. */
  bookmark?(): () => void;
}

const MOST_UNDOS = 100;

/** The threat goes with it, since that is what it was tried and rated at. */
function rowOf({ name, ...pack }: Pack, threat: number): StoredWave {
  const text = JSON.stringify({ ...pack, threat });
  if (new Blob([text, name]).size > MAX_FILE_BYTES)
    throw new MessageError(msg("It would be over {size} KB.", { size: MAX_FILE_BYTES / 1024 }));
  return { name, pack: text };
}

/** What a row holds, as a file would. */
export const dataOf = ({ name, squadrons, pack }: StoredWave): unknown =>
  pack === undefined ? { name, squadrons } : { ...JSON.parse(pack), name };

export function createPackEditor(
  sandbox: Sandbox,
  store: Pick<Store, "update">,
  { onNotice, bookmark }: EditorOptions = {},
): PackEditor {
  const { wave: first, content: builtIn } = sandbox.scene;
  const module = signal({ bundle: NO_BUNDLE, content: builtIn });
  const current = signal<Built>({ ...draftOfWave(first), bundle: NO_BUNDLE, content: builtIn });
  const kept = signal<StoredWave>();
  const history = signal<{ past: Snapshot[]; future: Snapshot[] }>({ past: [], future: [] });
  let lastUndoGroup: string | undefined;

  function build({ pack, wave, pattern }: Draft, base = module.value.content): Built {
    const bundle = buildDraft({ pack, wave, pattern }, base);
    return { pack, wave, pattern, bundle, content: contentWith(bundle, base) };
  }

  function viewOf({ wave, content, bundle }: Built): Pick<Scene, "wave" | "content" | "landscape"> {
    return { wave, content, landscape: bundle.stages[0]?.landscape ?? landscapeOf(wave) };
  }

  function keep(wanted = current.value.pack.name): void {
    const row = rowOf({ ...current.value.pack, name: wanted }, sandbox.scene.threat);
    const ours = kept.value;
    store.update((save) => {
      const stored = save.waves.find(({ name }) => name === ours?.name);
      const isTheirs = ours && stored && contentsOf(stored) !== contentsOf(ours);
      const isSame = (each: StoredWave): boolean => each.name === row.name && each.pack === row.pack;
      const others = save.waves.filter((each) => (isTheirs || each !== stored) && !isSame(each));
      row.name = freeName(wanted, new Set(others.map(({ name }) => name)));
      if (isTheirs && row.name !== wanted)
        onNotice?.(
          t("Another tab has changed {pack}, so yours is kept as {copy}.", { pack: wanted, copy: row.name }),
        );
      return { ...save, waves: [row, ...others] };
    });
    kept.value = row;
    current.value = { ...current.value, pack: { ...current.value.pack, name: row.name } };
  }

  function apply(draft: Draft, next: typeof history.value): void {
    // Undo leaves the name alone.
    const built = build({ ...draft, pack: { ...draft.pack, name: current.value.pack.name } });
    // This throws if the pack is too large to keep, before anything has changed.
    rowOf(built.pack, sandbox.scene.threat);
    batch(() => {
      sandbox.change(viewOf(built));
      current.value = built;
      history.value = next;
      keep();
    });
  }

  const snapshot = (): Snapshot => ({
    pack: current.value.pack,
    wave: current.value.wave,
    goBack: bookmark?.(),
  });

  function edit(change: Partial<Draft>, undoGroup?: string): void {
    const { pack, wave } = current.value;
    const { past } = history.value;
    const isGrouped = undoGroup !== undefined && undoGroup === lastUndoGroup;
    apply(
      { pack, wave, ...change },
      { past: isGrouped ? past : [...past.slice(1 - MOST_UNDOS), snapshot()], future: [] },
    );
    lastUndoGroup = undoGroup;
  }

  function travel(from: "past" | "future", to: "past" | "future"): void {
    const stacks = history.value;
    const draft = stacks[from].at(-1);
    lastUndoGroup = undefined;
    if (!draft) return;
    batch(() => {
      apply(draft, { ...stacks, [from]: stacks[from].slice(0, -1), [to]: [...stacks[to], snapshot()] });
      draft.goBack?.();
    });
  }

  return {
    get draft(): Draft {
      return current.value;
    },
    get bundle(): Bundle {
      return current.value.bundle;
    },
    get module(): Bundle {
      return module.value.bundle;
    },
    get base(): Content {
      return module.value.content;
    },
    get kept(): StoredWave | undefined {
      return kept.value;
    },
    get canUndo(): boolean {
      return history.value.past.length > 0;
    },
    get canRedo(): boolean {
      return history.value.future.length > 0;
    },
    edit,
    keep,
    undo: () => travel("past", "future"),
    redo: () => travel("future", "past"),
    endUndoGroup(): void {
      lastUndoGroup = undefined;
    },

    open(draft, conditions, row): void {
      const built = build(draft);
      const { threat = sandbox.scene.threat } = draft.pack;
      batch(() => {
        sandbox.load({
          ...sandbox.scene,
          threat,
          lasting: undefined,
          ...conditions,
          ...viewOf(built),
          mortal: false,
        });
        current.value = built;
        kept.value = row;
        history.value = { past: [], future: [] };
        lastUndoGroup = undefined;
      });
    },

    show(wave): void {
      batch(() => {
        sandbox.restart({ ...viewOf({ ...current.value, wave }), flight: undefined });
        current.value = { ...current.value, wave };
      });
    },

    useModule(bundle, draft = current.value): void {
      const content = contentWith(bundle);
      const built = build(draft, content);
      const { pilots } = bundle;
      const pilot =
        [...PILOTS, ...pilots.map(({ name }) => name)].find((name) => name === sandbox.scene.pilot) ??
        "regular";
      batch(() => {
        sandbox.load({ ...sandbox.scene, ...viewOf(built), pilots, pilot, mortal: false });
        module.value = { bundle, content };
        current.value = built;
      });
    },

    editWave(edited, undoGroup): void {
      const { pack, wave: before } = current.value;
      const { waves = [] } = pack;
      const index = waves.indexOf(before);
      const wave =
        index < 0
          ? { ...edited, name: freeName(edited.name, new Set(waves.map(({ name }) => name))) }
          : edited;
      edit(
        { pack: { ...pack, waves: index < 0 ? [...waves, wave] : waves.with(index, wave) }, wave },
        undoGroup,
      );
      if (index < 0)
        onNotice?.(
          t("The wave {wave} is now part of {pack}.", { wave: wave.name, pack: current.value.pack.name }),
        );
    },

    discard(): void {
      store.update((save) => ({
        ...save,
        waves: save.waves.filter(({ name }) => name !== kept.value?.name),
      }));
      kept.value = undefined;
    },
  };
}
