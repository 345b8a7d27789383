import type { VNode } from "preact";
import type { Wave } from "../../sim/internal.ts";
import type { WaveEditor } from "../editor/wave-editor.ts";
import type { PlaybackController } from "../playback/controller.ts";
import type { Sandbox } from "../sandbox/sandbox.ts";

/** What the lab screen passes to every panel. */
export interface LabContext {
  sandbox: Sandbox;
  editor: WaveEditor;
  playback: PlaybackController;
  /** Runs an action on the sandbox or the editor, and shows a notice if it throws. */
  attempt(action: () => unknown): Promise<void>;
  /** Opens a wave in the sandbox, plays it, and closes any pages. */
  load(wave: Wave, saved?: boolean): void;
  /** Opens a wave file or a BulletML file likewise, or shows why it cannot. */
  loadFile(file: File): Promise<void>;
  /** Opens a page over the tab's panel. Back closes it. */
  open(page: () => VNode): void;
  close(): void;
  /** Lets the player fly the scene, full screen. */
  fly(): void;
}

export interface PanelProps {
  lab: LabContext;
}
