/** The stars that kills spill. There are too many to be game objects, so they go on the batch. */

import type { Sprite } from "../../../sprites/sprite.ts";
import { isStar, magnetReach, starClimb, TURN, ticks, type World } from "../../sim/internal.ts";
import { spriteOf } from "../atlas.ts";
import type { DrawContext } from "../context.ts";
import { looping } from "../frames.ts";
import { LIME, PLAIN, tint, WHITE } from "../gl/paint.ts";

const [SMALL, LARGE] = [spriteOf("star"), spriteOf("star-rich")];
const TWINKLE_TICKS = 6;
/** A star gutters for this long before it burns out. */
const GUTTER_TICKS = ticks(1.3);
const GUTTERING = tint(WHITE, 0.35);
const MAGNET = { dots: 36, paint: tint(LIME, 0.27), turn: 0.004 };

/** Stars grow once they are worth half the most. */
export const starSprite = (world: World): Sprite => (starClimb(world) >= 0.5 ? LARGE : SMALL);

export function drawStars(context: DrawContext): void {
  const { batch, world, lag } = context;
  const sprite = starSprite(world);
  let falling = false;
  for (const star of world.pickups) {
    if (!isStar(star)) continue;
    const { x, y, vx, vy, left, pull } = star;
    const dim = pull === 0 && left < GUTTER_TICKS && left % 20 < 10;
    const frame = looping(sprite, left, TWINKLE_TICKS);
    batch.sprite(frame, Math.round(x - vx * lag), Math.round(y - vy * lag), dim ? GUTTERING : PLAIN);
    falling ||= pull === 0;
  }
  if (falling && world.player.respawnTicks === 0) drawMagnet(context);
}

/** A dotted ring at the magnet's reach, which shows it growing as the plane climbs. */
function drawMagnet({ batch, world: { player }, lag, time }: DrawContext): void {
  const reach = magnetReach(player);
  const [x, y] = [player.x - player.vx * lag, player.y - player.vy * lag];
  for (let dot = 0; dot < MAGNET.dots; dot++) {
    const angle = (TURN * dot) / MAGNET.dots + time * MAGNET.turn;
    batch.box(x + Math.cos(angle) * reach, y + Math.sin(angle) * reach, 2, 2, MAGNET.paint);
  }
}
