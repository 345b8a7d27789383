/** The player's shots and the enemies' bullets. There are too many to be game objects, so they go on the batch. */
import type { Frame, Sprite } from "../../../sprites/sprite.ts";
import { type Bullet, radians, WEAPONS } from "../../sim/internal.ts";
import { spriteOf, spritesOf } from "../atlas.ts";
import type { DrawContext } from "../context.ts";
import { facing, looping, numbered } from "../frames.ts";
import { PLAIN, tint, WHITE } from "../gl/paint.ts";

const SHOTS = spritesOf("shot", [...WEAPONS, "wingman", "rocket", "wave"]);
/** Not quite solid, so that enemy bullets are the boldest things on screen. */
const SHOT_PAINT = tint(WHITE, 0.73);
const PULSE_TICKS = 5;
/** Slower than this, in px a tick, a velocity is only rounding error. */
const STANDSTILL = 1e-6;

export function drawShots({ batch, world, lag }: DrawContext): void {
  for (const { style, size, x, y, vx, vy } of world.shots) {
    const frame = numbered(SHOTS[style], size);
    const paint = style === "rocket" || style === "wave" ? PLAIN : SHOT_PAINT;
    batch.turned(frame, Math.round(x - vx * lag), Math.round(y - vy * lag), Math.atan2(vx, -vy), 1, paint);
  }
}

/** How to draw one shape in this frame. A sprite with headings has no `frame`: it points the way its bullet flies. */
interface BulletArt {
  sprite: Sprite;
  frame: Frame | undefined;
}

/** A shape needs no code here, only the sprites `bullet-SHAPE` and `bullet-SHAPE-contrast`. */
function bulletArt({ time, display }: DrawContext, shape: Bullet["shape"]): BulletArt {
  const sprite = spriteOf(`bullet-${shape}${display.highContrast ? "-contrast" : ""}`);
  return { sprite, frame: sprite.pose === "headings" ? undefined : looping(sprite, time, PULSE_TICKS) };
}

/** A bullet that hangs still points along its script's course, which is in degrees from straight up. */
const headingOf = ({ vx, vy, script }: Bullet): number =>
  script && Math.abs(vx) + Math.abs(vy) < STANDSTILL
    ? radians(script.motion.direction - 90)
    : Math.atan2(vy, vx);

export function drawBullets(context: DrawContext): void {
  const { batch, world, lag } = context;
  const { bullets } = world;
  const arts = new Map<Bullet["shape"], BulletArt>();
  let lastShape: Bullet["shape"] | undefined;
  let art!: BulletArt;
  for (let index = 0; index < bullets.length; index++) {
    const bullet = bullets[index] as Bullet;
    const { shape, x, y, vx, vy } = bullet;
    // The bullets of a volley are next to each other, so most need no look-up.
    if (shape !== lastShape) {
      art = arts.get(shape) ?? bulletArt(context, shape);
      arts.set(shape, art);
      lastShape = shape;
    }
    const frame = art.frame ?? facing(art.sprite, headingOf(bullet));
    // Whole numbers pass to a function without being boxed, and this is quicker than `Math.round`.
    batch.sprite(frame, Math.floor(x - vx * lag + 0.5) | 0, Math.floor(y - vy * lag + 0.5) | 0);
  }
}
