/** The things that a career opens. */
import type { Career } from "../save/save.ts";
import {
  type Message,
  MODE_RULES,
  MODULE_RULES,
  type Mode,
  type Module,
  msg,
  PAINT_SCHEMES,
  type Paint,
  PLANE_RULES,
  type Plane,
  phraseOf,
} from "../sim/internal.ts";

export type Unlock =
  | { kind: "plane"; name: Plane }
  | { kind: "module"; name: Module }
  | { kind: "paint"; name: Paint }
  | { kind: "mode"; name: Mode };

/** The first win of the campaign opens these. */
export const MODES_OF_FIRST_WIN: Mode[] = ["rush", "loop"];

/** Kept among the honours, for a mode that a rank opened in an earlier release. */
export const passFor = (mode: string): string => `pass ${mode}`;

export const isModeOpen = ({ honours }: Career, mode: string): boolean =>
  !MODES_OF_FIRST_WIN.includes(mode as Mode) ||
  honours.includes("campaign") ||
  honours.includes(passFor(mode));

export function describe({ kind, name }: Unlock): { title: Message; summary: Message } {
  if (kind === "paint") {
    const { title, summary } = PAINT_SCHEMES[name];
    return { title: msg("{name} paint", { name: phraseOf(title) }), summary };
  }
  if (kind === "mode") return MODE_RULES[name];
  return kind === "plane" ? PLANE_RULES[name] : MODULE_RULES[name];
}
