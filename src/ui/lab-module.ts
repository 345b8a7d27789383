import type { ComponentType } from "preact";
import type { Recording } from "../app/recording.ts";
import type { LabRequest } from "../platform/links.ts";
import type { World } from "../sim/internal.ts";
import type { Playable } from "../view/types.ts";

/** That of a race, or the one in a link's code. With neither, those that are kept. */
export interface NemesisProps {
  of?: World;
  code?: string;
}

/** What the menus need from the lab. The lab imports the menus, so `main.ts` passes in its loader. */
export interface LabModule {
  Lab: ComponentType<{ request?: LabRequest; onBack(): void }>;
  Replay: ComponentType<{ recording: Recording; onBack(): void }>;
  Nemesis: ComponentType<NemesisProps>;
  Xray: ComponentType<{ over: Playable }>;
}
