import type { ComponentType } from "preact";
import type { Recording } from "../app/recording.ts";
import type { Playable } from "../view/types.ts";

/** What the menus need from the lab. The lab imports the menus, so `main.ts` passes in its loader. */
export interface LabModule {
  /** `code` is a wave from a link. */
  Lab: ComponentType<{ code?: string; onBack(): void }>;
  Replay: ComponentType<{ recording: Recording; onBack(): void }>;
  Xray: ComponentType<{ over: Playable }>;
}
