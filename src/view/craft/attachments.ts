/** A craft's moving parts: its turret, and the exhausts, propellers and rotors that its sprite has mounts for. */
import type { Sprite } from "../../../sprites/sprite.ts";
import type { Point } from "../../sim/internal.ts";
import { spriteOf } from "../atlas.ts";
import type { DrawContext } from "../context.ts";
import { facing, looping } from "../frames.ts";
import type { Batch } from "../gl/batch.ts";
import type { Appearance } from "../looks.ts";

const SPIN_TICKS = 2;

const ATTACHMENTS = [
  { mounts: "exhausts", sprite: spriteOf("exhaust") },
  { mounts: "propellers", sprite: spriteOf("propeller") },
  { mounts: "rotors", sprite: spriteOf("rotor") },
  { mounts: "largeRotors", sprite: spriteOf("rotor-large") },
] as const;

export function drawTurret(batch: Batch, turret: Appearance["turret"], { x, y }: Point, angle: number): void {
  for (const name of turret?.sprites ?? []) batch.sprite(facing(spriteOf(name), angle), x, y);
}

/**
 * `turn` is how far the craft is turned from the pose in which its mounts were measured.
 * `flip` turns the attachments further: their art is for a craft that flies down the screen.
 */
export function drawAttachments(
  { batch, time }: DrawContext,
  craft: Sprite,
  { x, y }: Point,
  turn = 0,
  flip = 0,
): void {
  const cos = Math.cos(turn);
  const sin = Math.sin(turn);
  for (const { mounts, sprite } of ATTACHMENTS) {
    const places = craft[mounts];
    if (!places) continue;
    const frame = looping(sprite, time, SPIN_TICKS);
    for (const place of places) {
      const across = place[0] * cos - place[1] * sin;
      const down = place[0] * sin + place[1] * cos;
      batch.turned(frame, x + across, y + down, turn + flip);
    }
  }
}
