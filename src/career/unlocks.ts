/** The things that ranks open. */
import {
  MODE_RULES,
  MODULE_RULES,
  type Mode,
  type Module,
  PAINT_SCHEMES,
  type Paint,
  PLANE_RULES,
  type Plane,
} from "../sim/internal.ts";

export type Unlock =
  | { kind: "plane"; name: Plane }
  | { kind: "module"; name: Module }
  | { kind: "paint"; name: Paint }
  | { kind: "mode"; name: Mode };

export function describe({ kind, name }: Unlock): { title: string; summary: string } {
  if (kind === "paint") return { ...PAINT_SCHEMES[name], title: `${PAINT_SCHEMES[name].title} paint` };
  if (kind === "mode") return MODE_RULES[name];
  return kind === "plane" ? PLANE_RULES[name] : MODULE_RULES[name];
}
