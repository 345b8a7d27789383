/** Enemy fire lies over everything. Where it crosses the HUD, far from the plane, it fades so that the HUD can be read. */
import { HEIGHT } from "../../sim/internal.ts";
import type { DrawContext } from "../context.ts";
import { type Paint, PLAIN, tint, WHITE } from "../gl/paint.ts";

/** The HUD lies above and below these heights, in px. */
const OPEN_SKY = { top: 42, bottom: HEIGHT - 24 };
/** Fire this near to the plane on both axes, in px, never fades. */
const NEAR = 64;
const FADED = tint(WHITE, 0.4);

export function firePaint(context: DrawContext, x: number, y: number): Paint {
  if ((y > OPEN_SKY.top && y < OPEN_SKY.bottom) || !context.hasHud) return PLAIN;
  const { plane } = context;
  return Math.abs(x - plane.x) < NEAR && Math.abs(y - plane.y) < NEAR ? PLAIN : FADED;
}
