import { ICONS } from "../art/icons.ts";
import type { Entry } from "../layout.ts";
import { ROSTER } from "../roster.ts";
import { pack } from "./pack.ts";
import { toPng } from "./png.ts";

export interface Baked {
  atlas: Uint8Array;
  entries: Entry[];
  /** PNG files by path. */
  icons: Map<string, Uint8Array>;
}

export function bake(): Baked {
  const { sheet, entries } = pack(ROSTER);
  return {
    atlas: toPng(sheet),
    entries,
    icons: new Map(Object.entries(ICONS).map(([path, icon]) => [path, toPng(icon)])),
  };
}
