/** The circle that a boss is about to fill with fire, because the player has sat too close. */
import { type Point, TURN } from "../../sim/internal.ts";
import { spriteOf } from "../atlas.ts";
import { interpolated } from "../components.ts";
import type { DrawContext } from "../context.ts";
import { INK, ORANGE, tint, WHITE } from "../gl/paint.ts";

const ARROW = spriteOf("way-out");
/** Nearer orange than `RED`, which would turn violet over the sea. */
const FILL = tint(0xff5400, 0.27);
/** The arrows run outwards over the last `px` of the radius, once in so many ticks. */
const RUN = { px: 24, ticks: 24 };
const STRIPES = 24;
const RIM_PX = 3;

export function drawDangerZones(context: DrawContext): void {
  for (const enemy of context.world.enemies)
    if (enemy.dangerRadius > 0) drawZone(context, interpolated(context, enemy), enemy.dangerRadius);
}

/** A red disc, rimmed with hazard tape, with arrows that point the way out. */
function drawZone({ batch, time, display }: DrawContext, { x, y }: Point, radius: number): void {
  batch.arc(x, y, 0, radius, FILL);
  batch.arc(x, y, radius - RUN.px / 2, radius, FILL);
  batch.arc(x, y, radius - RIM_PX - 1, radius + 1, tint(INK));
  for (let stripe = 0; stripe < STRIPES; stripe++) {
    const from = (stripe * TURN) / STRIPES;
    batch.arc(x, y, radius - RIM_PX, radius, tint(ORANGE), from, from + (0.6 * TURN) / STRIPES);
  }
  const run = display.calm ? 0.6 : (time / RUN.ticks) % 1;
  const reach = radius - 2 * RIM_PX - RUN.px * (1 - run);
  const paint = tint(WHITE, 0.4 + run * 2);
  ARROW.frames.forEach((frame, heading) => {
    const angle = (heading * TURN) / ARROW.frames.length;
    batch.sprite(frame, x + Math.cos(angle) * reach, y + Math.sin(angle) * reach, paint);
  });
}
