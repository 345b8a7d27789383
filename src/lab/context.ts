/** The lab's state and actions, which every panel is given. They outlast the screen, so that a stage can be played and left. */
import { batch, type Signal, signal } from "@preact/signals";
import type { VNode } from "preact";
import { optionsForOwnStage } from "../app/run-options.ts";
import type { StoredWave } from "../save/save.ts";
import { type Stage, showcase } from "../sim/internal.ts";
import { type Pack, withOnlyStage } from "../sim/tooling.ts";
import type { App } from "../ui/context.ts";
import { runPromptly } from "./analysis/background-task.ts";
import type { Draft } from "./editor/draft.ts";
import { createPackEditor, type PackEditor } from "./editor/pack-editor.ts";
import type { Lesson } from "./lessons.ts";
import { createPlaybackController, type PlaybackController } from "./playback/controller.ts";
import { IDLE_INPUT } from "./sandbox/idle-input.ts";
import { createSandbox, type Sandbox } from "./sandbox/sandbox.ts";
import { type Conditions, sceneOf } from "./sandbox/scene.ts";
import { readFile } from "./share/read-file.ts";

/** The enemy shown when the lab opens: it has the most to look at. */
const FIRST_KIND = "hunter";

export type Tab = "Scene" | "Tune" | "Mind" | "Build" | "Share";

/** How the player steers: not at all, by dragging on the small field, or full screen with the usual controls. */
export type Steering = "none" | "drag" | "fullScreen";

interface Origin {
  kept?: StoredWave;
  conditions?: Partial<Conditions>;
  /** It came in a link or a file. */
  arrived?: boolean;
  lesson?: Lesson;
}

export interface LabContext {
  sandbox: Sandbox;
  editor: PackEditor;
  playback: PlaybackController;
  steering: Signal<Steering>;
  tab: Signal<Tab>;
  /** Open over the tab's panel. Back closes the last. */
  pages: Signal<(() => VNode | null)[]>;
  /** The kind, or the tuning target's id, that Tune shows. */
  tuned: Signal<string | undefined>;
  /** Where the open draft came from. */
  origin: Signal<Origin>;
  /** Where the module of `serve --with` was last loaded from. */
  moduleUrl?: string;
  /** Runs an action on the sandbox or the editor. If it throws, shows a notice and returns false. */
  attempt(action: () => void, trouble?: string): boolean;
  /** Attempts an edit of the open pack. */
  edit(pack: Pack, undoGroup?: string): boolean;
  /** Opens a draft, plays it, and closes any pages. Throws if it is invalid. */
  load(draft: Draft, origin?: Origin): void;
  /** Opens a wave, a pack or a BulletML file likewise, or shows why it cannot. */
  loadFile(file: File): Promise<void>;
  open(page: () => VNode | null): void;
  close(): void;
  goTo(tab: Tab): void;
  /** Lets the player fly the scene from its start, full screen. */
  fly(): void;
  /** Starts a real run of a stage. The lab comes back when it is over. */
  play(stage: Stage): void;
}

export interface PanelProps {
  lab: LabContext;
}

export function createLab({ controls, store, state, game }: App): LabContext {
  const steering = signal<Steering>("none");
  const sandbox = createSandbox(sceneOf(showcase(FIRST_KIND)), {
    // While the player is not steering, the arrow keys belong to the menus.
    playerInput: ({ player }) => (steering.value === "none" ? IDLE_INPUT : controls.read(player)),
    mayLoop: () => steering.value !== "fullScreen",
    run: runPromptly,
  });
  const editor = createPackEditor(sandbox, store, (notice) => state.change({ notice }));
  const playback = createPlaybackController(sandbox);

  function setPages(pages: LabContext["pages"]["value"]): void {
    editor.endUndoGroup();
    lab.pages.value = pages;
  }

  const lab: LabContext = {
    sandbox,
    editor,
    playback,
    steering,
    tab: signal("Scene"),
    pages: signal([]),
    tuned: signal(),
    origin: signal({}),
    open: (page) => setPages([...lab.pages.value, page]),
    close: () => setPages(lab.pages.value.slice(0, -1)),
    edit: (pack, undoGroup) => lab.attempt(() => editor.edit({ pack }, undoGroup)),

    goTo(tab) {
      lab.tab.value = tab;
      setPages([]);
    },

    attempt(action, trouble = "That change cannot be made.") {
      try {
        action();
        return true;
      } catch (error) {
        state.change({ notice: `${trouble} ${(error as Error).message}` });
        return false;
      }
    },

    load(draft, origin = {}) {
      batch(() => {
        editor.open(draft, origin.conditions, origin.kept);
        lab.origin.value = origin;
        state.change({ notice: undefined });
        playback.set({ playing: true, picked: undefined });
        lab.goTo(origin.arrived ? "Scene" : lab.tab.value);
      });
    },

    async loadFile(file) {
      try {
        lab.load(await readFile(file, editor.base), { arrived: true });
      } catch (error) {
        state.change({ notice: `That file cannot be used. ${(error as Error).message}` });
      }
    },

    fly() {
      batch(() => {
        sandbox.load({ ...sandbox.scene, pilot: "you", guns: "on", mortal: true });
        playback.set({ playing: true, rate: 1 });
        steering.value = "fullScreen";
      });
    },

    play(stage) {
      const { content, threat } = sandbox.scene;
      batch(() => {
        state.change({ lab: {}, notice: undefined });
        game.start(optionsForOwnStage(withOnlyStage(content, stage), threat));
      });
    },
  };
  return lab;
}
