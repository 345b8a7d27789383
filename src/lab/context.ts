/** The lab's state and actions, which every panel is given. They outlast the screen, so that a stage can be played and left. */
import { batch, type Signal, signal } from "@preact/signals";
import type { VNode } from "preact";
import { optionsForOwnStage } from "../app/run-options.ts";
import { t } from "../i18n/index.ts";
import { STILL } from "../pilots/pilot.ts";
import type { StoredWave } from "../save/save.ts";
import { type Phrase, type Stage, showcase, type Wave } from "../sim/internal.ts";
import { PACK_VERSION, type Pack, withOnlyStage } from "../sim/tooling.ts";
import type { Seat } from "../testing/audit/report.ts";
import type { FlightPlan } from "../testing/plan.ts";
import type { App } from "../ui/context.ts";
import { runPromptly } from "./analysis/background-task.ts";
import { type Draft, draftOfWave, isLoneWave } from "./editor/draft.ts";
import { createPackEditor, type PackEditor } from "./editor/pack-editor.ts";
import { newWaveName } from "./editor/pack-edits.ts";
import { joinSentences, withCause } from "./format.ts";
import { type Lesson, packTitle } from "./lessons/lessons.ts";
import { createPlaybackController, type PlaybackController } from "./playback/controller.ts";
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
  /** What it lost as it was brought up to date. */
  warnings?: Phrase[];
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
  /** The audit's map, while it is over the field. */
  heatMap: Signal<Seat[][] | undefined>;
  /** Where the open draft came from. */
  origin: Signal<Origin>;
  /** Where the module of `serve --with` was last loaded from. */
  moduleUrl?: string;
  /** Shows a notice. */
  say(notice: string): void;
  /** Runs an action on the sandbox or the editor. If it throws, shows a notice and returns false. */
  attempt(action: () => void, trouble?: string): boolean;
  /** Attempts an edit of the open pack. */
  edit(pack: Pack, undoGroup?: string): boolean;
  /** Whether all that is open is one of the game's or the module's waves, to be looked at and perhaps tuned. */
  readonly isBrowsing: boolean;
  /** Opens a draft in place of the last, which is not lost. Plays it, and closes any pages. Throws if it is invalid. */
  load(draft: Draft, origin?: Origin): void;
  /** Opens an empty pack likewise. */
  startPack(): void;
  /** Puts any wave on the field. A pack that is open stays open. */
  lookAt(wave: Wave): void;
  /** Opens a wave, a pack or a BulletML file likewise, or shows why it cannot. */
  loadFile(file: File): Promise<void>;
  open(page: () => VNode | null): void;
  close(): void;
  goTo(tab: Tab): void;
  /** Plays one exact flight on the field. */
  watch(flight: FlightPlan): void;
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
    playerInput: ({ player }) => (steering.value === "none" ? STILL : controls.read(player)),
    mayLoop: () => steering.value !== "fullScreen",
    onPilotError: (error) => say(withCause(t("Your pilot has stopped flying."), error)),
    run: runPromptly,
  });
  const say = (notice: string): void => state.change({ notice });
  const editor = createPackEditor(sandbox, store, { onNotice: say, bookmark });
  const playback = createPlaybackController(sandbox);

  function setPages(pages: LabContext["pages"]["value"]): void {
    editor.endUndoGroup();
    lab.pages.value = pages;
  }

  function bookmark(): () => void {
    const [tab, pages, tuned] = [lab.tab.value, lab.pages.value, lab.tuned.value];
    return () => {
      lab.tab.value = tab;
      lab.tuned.value = tuned;
      setPages(pages);
    };
  }

  /** Keeps a pack that arrived and is about to be closed. Gives what the player should be told of it. */
  function putAway(next: Origin): string | undefined {
    const { arrived, lesson } = lab.origin.value;
    const isRescued = arrived && !editor.kept && !editor.draft.pattern;
    try {
      if (isRescued) editor.keep();
    } catch {
      return t("{pack} is closed. It is too large to keep.", { pack: editor.draft.pack.name });
    }
    const name = editor.kept?.name;
    if (name === undefined || name === next.kept?.name || (lesson && next.lesson)) return undefined;
    const pack = packTitle(name);
    if (store.unsaved.waves.some((each) => each.name === name))
      return t(
        "{pack} is closed. It cannot be saved, so it is listed under Build only until the game is closed.",
        { pack },
      );
    return isRescued
      ? t("{pack} was not kept yet. It is now, under Build.", { pack })
      : t("{pack} is closed. It is kept under Build.", { pack });
  }

  const lab: LabContext = {
    sandbox,
    editor,
    playback,
    steering,
    tab: signal("Scene"),
    pages: signal([]),
    tuned: signal(),
    heatMap: signal(),
    origin: signal({}),
    say,
    get isBrowsing(): boolean {
      const { arrived, lesson } = lab.origin.value;
      const { pack, pattern } = editor.draft;
      return !!pattern || (!arrived && !lesson && isLoneWave(pack));
    },
    open: (page) => setPages([...lab.pages.value, page]),
    close: () => setPages(lab.pages.value.slice(0, -1)),
    edit: (pack, undoGroup) => lab.attempt(() => editor.edit({ pack }, undoGroup)),

    goTo(tab) {
      lab.tab.value = tab;
      setPages([]);
    },

    attempt(action, trouble = t("That change cannot be made.")) {
      try {
        action();
        return true;
      } catch (error) {
        say(withCause(trouble, error));
        return false;
      }
    },

    load(draft, origin = {}) {
      batch(() => {
        const notice = putAway(origin);
        editor.open(draft, origin.conditions, origin.kept);
        lab.origin.value = { ...origin, warnings: draft.warnings };
        const lost = draft.warnings && t("Some of this pack's settings no longer exist. Scene lists them.");
        state.change({ notice: joinSentences(notice, lost) || undefined });
        playback.set({ playing: true, picked: undefined });
        lab.goTo(origin.arrived ? "Scene" : lab.tab.value);
      });
    },

    startPack: () =>
      lab.load({
        pack: { version: PACK_VERSION, name: t("My pack"), waves: [] },
        wave: { name: newWaveName(), squadrons: [] },
      }),

    lookAt(wave) {
      batch(() => {
        if (lab.isBrowsing) lab.load(draftOfWave(wave));
        else editor.show(wave);
        playback.set({ playing: true, picked: undefined });
        setPages([]);
      });
    },

    async loadFile(file) {
      try {
        lab.load(await readFile(file, editor.base), { arrived: true });
      } catch (error) {
        say(withCause(t("That file cannot be used."), error));
      }
    },

    watch(flight) {
      batch(() => {
        // The flight comes with its own seed and threat, and the scene keeps its.
        lab.attempt(
          () => sandbox.load({ ...sandbox.scene, mortal: false, flight }),
          t("That flight cannot be shown."),
        );
        playback.set({ playing: true });
      });
    },

    fly() {
      batch(() => {
        sandbox.restart({ pilot: "you", guns: "on", mortal: true });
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
