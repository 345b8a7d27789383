import { ICONS } from "../art/icons.ts";
import type { Entry } from "../layout.ts";
import { ROSTER } from "../roster.ts";
import { pack } from "./pack.ts";
import { toPng } from "./png.ts";

export interface Baked {
  entries: Entry[];
  /** PNG files by path. */
  icons: Map<string, Uint8Array>;
}

export function bake(): Baked {
  return {
    entries: pack(ROSTER),
    icons: new Map(Object.entries(ICONS).map(([path, icon]) => [path, toPng(icon)])),
  };
}
