import { tempoOf } from "../director/mercy.ts";
import type { Bullet, World } from "../world.ts";

/** No more than this many bullets exist at once. Further ones are not fired. */
export const BULLET_CAP = 400;

/** `bullet` has the velocity that its gun gives it, which mercy slows. */
export function addBullet({ bullets }: World, bullet: Bullet): void {
  if (bullets.length >= BULLET_CAP) return;
  scaleVelocity(bullet, tempoOf(bullet.mercy));
  bullets.push(bullet);
}

export function scaleVelocity(bullet: Bullet, scale: number): void {
  bullet.vx *= scale;
  bullet.vy *= scale;
}
