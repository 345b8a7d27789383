/** What every craft shares: a shadow, and the moving parts that its sprite has mounts for. */
import type { Frame, Sprite } from "../../../sprites/sprite.ts";
import { spriteOf } from "../atlas.ts";
import { looping } from "../frames.ts";
import { INK, silhouette } from "../gl/paint.ts";
import type { Picture } from "../picture.ts";

/** The sun is at the top left, and the ground is far enough below to shrink a shadow. */
const SHADOW = { x: 12, y: 24, scale: 0.7, paint: silhouette(INK, 0.33) };
const SPIN_TICKS = 2;

const FITTINGS = [
  { mounts: "exhausts", sprite: spriteOf("exhaust") },
  { mounts: "propellers", sprite: spriteOf("propeller") },
  { mounts: "rotors", sprite: spriteOf("rotor") },
  { mounts: "largeRotors", sprite: spriteOf("rotor-large") },
] as const;

export function drawShadow({ batch }: Picture, frame: Frame, x: number, y: number): void {
  batch.turned(frame, x + SHADOW.x, y + SHADOW.y, 0, SHADOW.scale, SHADOW.paint);
}

/**
 * `turn` is how far the craft has turned from the way its mounts were measured,
 * and `flip` how much further its fittings turn: they are drawn for flying down.
 */
export function drawFittings(
  { batch, time }: Picture,
  craft: Sprite,
  x: number,
  y: number,
  turn = 0,
  flip = 0,
): void {
  const cos = Math.cos(turn);
  const sin = Math.sin(turn);
  for (const { mounts, sprite } of FITTINGS) {
    const places = craft[mounts];
    if (!places) continue;
    const frame = looping(sprite, time, SPIN_TICKS);
    for (const place of places) {
      const across = place[0] * cos - place[1] * sin;
      const down = place[0] * sin + place[1] * cos;
      batch.turned(frame, Math.round(x) + across, Math.round(y) + down, turn + flip);
    }
  }
}
