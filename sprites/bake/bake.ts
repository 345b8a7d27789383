import { ICONS } from "../art/icons.ts";
import { ROSTER } from "../roster.ts";
import { pack } from "./pack.ts";
import { toPng } from "./png.ts";

export interface Baked {
  atlas: Uint8Array;
  /** The source of a module that exports `sprites`. */
  table: string;
  /** PNG files by path. */
  icons: Map<string, Uint8Array>;
}

export function bake(): Baked {
  const { sheet, sprites } = pack(ROSTER);
  return {
    atlas: toPng(sheet),
    table: `export const sprites = ${JSON.stringify(sprites)};`,
    icons: new Map(Object.entries(ICONS).map(([path, icon]) => [path, toPng(icon)])),
  };
}
