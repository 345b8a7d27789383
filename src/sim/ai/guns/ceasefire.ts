import { blackboard } from "../../blackboards/blackboard.ts";
import { isBoss } from "../../enemies/roles.ts";
import { HEIGHT, onField, onFieldAt } from "../../field.ts";
import { kindIn } from "../../game-content.ts";
import { length } from "../../math/geometry.ts";
import type { Enemy, Point, World } from "../../world.ts";
import { hullOf } from "../steering.ts";

/** A boss is provoked when it has answered a plane that sat close, and the plane has not backed off. */
export const temper = blackboard({ name: "temper", scope: "enemy", initial: { provoked: false } });

/** Nearer than this, in px, the player would have no time to react. */
export const POINT_BLANK = 56;
/** The strip at the foot of the screen, in px, where the player cannot get under an enemy to shoot back. */
const BOTTOM_STRIP = 80;

const isEnemy = (from: Point): from is Enemy => "kind" in from;

/** Not from off screen or the bottom strip, not while the player is down, and not during a transformation. */
export const isAbleToFire = (from: Point, world: World): boolean =>
  onFieldAt(from.x, from.y, -4) &&
  from.y < HEIGHT - BOTTOM_STRIP &&
  world.player.respawnTicks === 0 &&
  !(isEnemy(from) && hullOf(from, world).transforming > 0);

/** Whether something may be fired or launched from here. At point-blank range only a boss may, after its warning. */
export const mayFire = (from: Point, world: World): boolean =>
  isAbleToFire(from, world) &&
  (length(world.player.x - from.x, world.player.y - from.y) >= POINT_BLANK ||
    (isEnemy(from) && temper.get(hullOf(from, world)).provoked));

/** Why an enemy may not fire now, in words, if it may not. */
export function ceasefireOn(self: Enemy, world: World): string | undefined {
  if (mayFire(self, world)) return undefined;
  if (isAbleToFire(self, world)) return `the player was within ${POINT_BLANK} px, which is point-blank range`;
  if (!onField(self, -4)) return "it was off screen";
  if (self.y >= HEIGHT - BOTTOM_STRIP) return `it was in the bottom ${BOTTOM_STRIP} px of the screen`;
  return world.player.respawnTicks > 0 ? "the player was down" : "it was transforming";
}

/** Flying close does not interrupt a pattern or a beam that a boss has begun. */
export const mayKeepFiring = (self: Enemy, world: World): boolean =>
  isBoss(kindIn(world, hullOf(self, world).kind)) ? isAbleToFire(self, world) : mayFire(self, world);
