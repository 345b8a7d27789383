/** The moment when a plane does its trick. */
import type { Point } from "../../sim/internal.ts";
import { CYAN } from "../gl/paint.ts";
import { type Effects, justNow } from "./effects.ts";
import { puff } from "./explosions.ts";

export function showTrick(effects: Effects, { trick, x, y }: Point & { trick: string }): void {
  const born = justNow(effects);
  effects.rings.add({ born, life: 16, x, y, radius: 30, colour: CYAN });
  if (trick === "roll") effects.rolledAt = born;
  if (trick === "ram") effects.screen.shake(2);
  if (trick === "dive") for (const side of [-12, 12]) puff(effects, { x: x + side, y }, born);
}
