import type { Bullet, World } from "../world.ts";

/** No more than this many bullets exist at once. Further ones are not fired. */
export const BULLET_CAP = 400;

export function addBullet({ bullets }: World, bullet: Bullet): void {
  if (bullets.length < BULLET_CAP) bullets.push(bullet);
}
