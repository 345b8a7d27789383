import { MAX_STEP, PLAYER_BOUNDS } from "../field.ts";
import { length } from "../math/geometry.ts";
import { clamp } from "../math/scalar.ts";
import type { Input, World } from "../world.ts";
import { forEachFitted } from "./equipment.ts";

/** Each wingman keeps this far to its side of the plane and behind it, closing this share of the gap a tick. */
const WING = { x: 24, y: 8, pull: 0.25 };
/** Inputs are clamped to this, so that squaring one cannot overflow. */
const HUGE = 1e6;

const sanitise = (value: number): number => clamp(Number(value), -HUGE, HUGE) || 0;

export function steer(world: World, input: Input): void {
  const { player } = world;
  const dx = player.respawnTicks > 0 ? 0 : sanitise(input.dx);
  const dy = player.respawnTicks > 0 ? 0 : sanitise(input.dy);
  const scale = MAX_STEP / Math.max(MAX_STEP, length(dx, dy));
  const x = clamp(player.x + dx * scale, PLAYER_BOUNDS.left, PLAYER_BOUNDS.right);
  const y = clamp(player.y + dy * scale, PLAYER_BOUNDS.top, PLAYER_BOUNDS.bottom);
  player.vx = x - player.x;
  player.vy = y - player.y;
  player.x = x;
  player.y = y;

  let side = -1;
  for (const wingman of player.wingmen) {
    wingman.vx = (x + side * WING.x - wingman.x) * WING.pull;
    wingman.vy = (y + WING.y - wingman.y) * WING.pull;
    wingman.x += wingman.vx;
    wingman.y += wingman.vy;
    side = -side;
  }
  forEachFitted(world, (equipment, memory) => equipment.steered?.(world, memory));
}

/** Moves the plane sideways, as far towards `toX` as the field allows. */
export function pushPlane({ player }: World, toX: number): void {
  if (player.respawnTicks > 0) return;
  const x = clamp(toX, PLAYER_BOUNDS.left, PLAYER_BOUNDS.right);
  player.vx += x - player.x;
  player.x = x;
}
