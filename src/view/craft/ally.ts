import { allyAt } from "../../sim/internal.ts";
import { spriteOf } from "../atlas.ts";
import type { DrawContext } from "../context.ts";
import { still } from "../frames.ts";
import { INK, silhouette } from "../gl/paint.ts";

const ALLY = still(spriteOf("ally"));
/** How far her shadow falls from her, in px. */
const SHADOW = { x: 10, y: 16 };

/** Vixen, in the last fight of a player who spared her. */
export function drawAlly({ batch, world, lag }: DrawContext): void {
  const ally = allyAt(world, world.tick - lag);
  if (!ally) return;
  const [x, y] = [Math.round(ally.x), Math.round(ally.y)];
  batch.sprite(ALLY, x + SHADOW.x, y + SHADOW.y, silhouette(INK, 0.27));
  batch.sprite(ALLY, x, y);
}
