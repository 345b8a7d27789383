import type { ComponentType } from "preact";
import type { Recording } from "../app/recording.ts";
import type { LabRequest } from "../platform/links.ts";
import type { Playable } from "../view/types.ts";

/** What the menus need from the lab. The lab imports the menus, so `main.ts` passes in its loader. */
export interface LabModule {
  Lab: ComponentType<{ request?: LabRequest; onBack(): void }>;
  Replay: ComponentType<{ recording: Recording; onBack(): void }>;
  Xray: ComponentType<{ over: Playable }>;
}
