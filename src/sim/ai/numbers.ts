/** A NaN spreads silently and makes enemies vanish, so it is reported at once, with the behaviour that made it. */
import type { Bullet, Enemy } from "../world.ts";
import type { LabelledNode } from "./mind.ts";

const ENEMY_FIELDS = ["x", "y", "vx", "vy", "hp", "heading", "aim", "bank"] as const;
const BULLET_FIELDS = ["x", "y", "vx", "vy"] as const;

function describeFault<Field extends string>(thing: Record<Field, number>, names: readonly Field[]): string {
  const name = names.find((each) => !Number.isFinite(thing[each])) ?? (names[0] as Field);
  return `${name} to ${thing[name]}; expected a finite number`;
}

/** With no `node`, the enemy has not acted yet in this tick, so the fault came from outside its mind. */
export function checkEnemy(self: Enemy, node?: LabelledNode): void {
  // One sum is quicker than eight tests, and is finite only if every term is.
  const { x, y, vx, vy, hp, heading, aim, bank } = self;
  if (Number.isFinite(x + y + vx + vy + hp + heading + aim + bank)) return;
  const fault = describeFault(self, ENEMY_FIELDS);
  throw new RangeError(
    node
      ? `${self.kind}.${node.label}: set ${fault}`
      : `${self.kind}: another enemy's behaviour, or code outside the game, set its ${fault}`,
  );
}

/** Checks the bullets from index `from` on, which `node` has just fired. */
export function checkBullets(bullets: Bullet[], from: number, self: Enemy, node: LabelledNode): void {
  for (let index = from; index < bullets.length; index++) {
    const bullet = bullets[index] as Bullet;
    if (Number.isFinite(bullet.x + bullet.y + bullet.vx + bullet.vy)) continue;
    throw new RangeError(
      `${self.kind}.${node.label}: set a bullet's ${describeFault(bullet, BULLET_FIELDS)}`,
    );
  }
}
