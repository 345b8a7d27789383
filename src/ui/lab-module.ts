import type { ComponentType } from "preact";
import type { Run } from "../app/run.ts";
import type { Playable } from "../view/types.ts";

/** What the menus need from the lab. The lab imports the menus, so `main.ts` passes in its loader. */
export interface LabModule {
  /** `code` is a wave from a link. */
  Lab: ComponentType<{ code?: string; onBack(): void }>;
  Replay: ComponentType<{ run: Run; onBack(): void }>;
  Xray: ComponentType<{ over: Playable }>;
}
