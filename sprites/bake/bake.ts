import { ICONS } from "../art/icons.ts";
import type { Entry } from "../layout.ts";
import { ROSTER } from "../roster.ts";
import { pack } from "./pack.ts";
import { toPng } from "./png.ts";

export const measureSprites = (): Entry[] => pack(ROSTER);

/** PNG files by path. */
export const bakeIcons = (): Map<string, Uint8Array> =>
  new Map(Object.entries(ICONS).map(([path, icon]) => [path, toPng(icon)]));
