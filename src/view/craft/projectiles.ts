/** The small things that fly: the player's shots, pickups and enemy bullets. */
import { SUPPLIES, WEAPONS } from "../../sim/names.ts";
import type { Bullet } from "../../sim/world.ts";
import { spritesOf } from "../atlas.ts";
import { facing, looping, still } from "../frames.ts";
import { GREEN, glow, tint, WHITE } from "../gl/paint.ts";
import type { Picture } from "../picture.ts";

const SHAPES = ["small", "large", "dart"] as const;
const BULLETS = spritesOf("bullet", SHAPES);
const BOLD_BULLETS = spritesOf("bullet", SHAPES, "-contrast");
const SHOTS = spritesOf("shot", [...WEAPONS, "wingman"]);
export const PICKUPS = spritesOf("pickup", SUPPLIES);
/** Not quite solid, so that enemy bullets are the boldest things on screen. */
const SHOT_PAINT = tint(WHITE, 0.73);
const PULSE_TICKS = 5;
/** A pickup sends out a ring this often, so that it is not taken for an enemy. */
const BEACON_TICKS = 45;

export function drawShots({ batch, world, lag }: Picture): void {
  for (const { style, x, y, vx, vy } of world.shots) {
    const sprite = SHOTS[style];
    const frame = sprite.pose === "headings" ? facing(sprite, Math.atan2(vy, vx)) : still(sprite);
    batch.sprite(frame, Math.round(x - vx * lag), Math.round(y - vy * lag), SHOT_PAINT);
  }
}

export function drawPickups({ batch, world, lag, time }: Picture): void {
  const spread = (time % BEACON_TICKS) / BEACON_TICKS;
  const radius = 9 + spread * 8;
  for (const pickup of world.pickups) {
    const x = Math.round(pickup.x - pickup.vx * lag);
    const y = Math.round(pickup.y - pickup.vy * lag);
    batch.arc(x, y, radius, radius + 2, glow(GREEN, 0.7 * (1 - spread)));
    batch.sprite(looping(PICKUPS[pickup.supply], time), x, y);
  }
}

export function drawBullets({ batch, world: { bullets }, lag, time, look }: Picture): void {
  const sprites = look.highContrast ? BOLD_BULLETS : BULLETS;
  const small = looping(sprites.small, time, PULSE_TICKS);
  const large = looping(sprites.large, time, PULSE_TICKS);
  for (let index = 0; index < bullets.length; index++) {
    const { shape, x, y, vx, vy } = bullets[index] as Bullet;
    const frame =
      shape === "small" ? small : shape === "large" ? large : facing(sprites.dart, Math.atan2(vy, vx));
    // Whole numbers pass to a function without being boxed.
    batch.sprite(frame, Math.round(x - vx * lag), Math.round(y - vy * lag));
  }
}
