/** The things that ranks open. */
import { HANGAR, MODULE_RULES, type Module, PAINT_SCHEMES, type Paint, type Plane } from "../sim/internal.ts";

export const EARNED_MODES = {
  rush: { title: "Boss Rush", summary: "Every boss in a row, with no continues." },
  loop: { title: "Second loop", summary: "The campaign remixed, and cleverer." },
};

export type Unlock =
  | { kind: "plane"; name: Plane }
  | { kind: "module"; name: Module }
  | { kind: "paint"; name: Paint }
  | { kind: "mode"; name: keyof typeof EARNED_MODES };

export function describe({ kind, name }: Unlock): { title: string; summary: string } {
  if (kind === "paint") return { ...PAINT_SCHEMES[name], title: `${PAINT_SCHEMES[name].title} paint` };
  if (kind === "mode") return EARNED_MODES[name];
  return kind === "plane" ? HANGAR[name] : MODULE_RULES[name];
}
