/** The ghost that the player races: its plane on the field, and its running score on the HUD. */
import { clamp, WIDTH } from "../../sim/internal.ts";
import { spriteOf } from "../atlas.ts";
import { overlapsAny } from "../captions/box.ts";
import type { DrawContext } from "../context.ts";
import { leaning } from "../frames.ts";
import { CYAN, GREEN, glow, INK, ORANGE, silhouette } from "../gl/paint.ts";
import { figuresOf, memo, SMALL, shortened, writeRight } from "../text/index.ts";

const FADE_TICKS = 40;
/** It is at its faintest within this many px of the player, whose own plane must stay plain. */
const CLOSE_PX = 30;

export function drawGhost({ batch, ghost, world, lag, plane }: DrawContext): void {
  if (!ghost) return;
  const tick = world.tick - lag;
  const left = 1 - (tick - ghost.ticks) / FADE_TICKS;
  if (left <= 0) return;
  const { x, y } = ghost.placeAt(tick);
  const bank = clamp((x - ghost.placeAt(tick - 6).x) / 12, -1, 1);
  const frame = leaning(spriteOf(ghost.plane), bank);
  const apart = clamp(Math.hypot(x - plane.x, y - plane.y) / CLOSE_PX, 0.4, 1);
  const opacity = Math.min(1, left) * apart;
  // The dark shape keeps it in sight over snow, and the light over night.
  batch.sprite(frame, x, y, silhouette(INK, 0.35 * opacity));
  batch.sprite(frame, x, y, glow(CYAN, 0.6 * opacity));
}

const SCORE_TOP = 40;
const SCORE_BOX = { left: WIDTH - 68, top: SCORE_TOP, width: 68, height: 17 };

const nameOf = memo((name: string) => shortened(SMALL, name, WIDTH / 2), 1);

export function drawGhostScore({ batch, ghost, world, covered }: DrawContext): void {
  if (!ghost || overlapsAny(SCORE_BOX, covered)) return;
  const score = ghost.scoreAt(world.tick);
  const lead = world.score - score;
  const figures = figuresOf(SMALL, score);
  writeRight(batch, nameOf(ghost.name), WIDTH - 9 - figures.width, SCORE_TOP, CYAN);
  writeRight(batch, figures, WIDTH - 4, SCORE_TOP, CYAN);
  if (lead === 0) return;
  writeRight(
    batch,
    figuresOf(SMALL, lead, lead > 0 ? "+" : ""),
    WIDTH - 4,
    SCORE_TOP + 10,
    lead > 0 ? GREEN : ORANGE,
  );
}
