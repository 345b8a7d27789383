/** The enemies' beams, and what they do to the player. A gun adds its beams anew on every tick that it runs. */
import { PLAYER_RADIUS } from "../field.ts";
import { length } from "../math/geometry.ts";
import { retain } from "../math/lists.ts";
import { clamp, lerp } from "../math/scalar.ts";
import { cos, sin } from "../math/trig.ts";
import { isExposed, strike } from "../player/health.ts";
import type { Beam, Player, Point, World } from "../world.ts";

/** The dark rim on each side of a beam, in px, which does not hurt. */
const RIM = 1;

/** How near a beam's centre line the player's centre must come to be hit. */
export const reachOf = ({ width }: Pick<Beam, "width">): number => width / 2 - RIM + PLAYER_RADIUS;

export function updateBeams(world: World): void {
  retain(world.beams, (beam) => {
    const owner = world.enemies.find(({ id, hp }) => id === beam.owner && hp > 0);
    if (!owner) return false;
    // It was placed before its enemy moved.
    beam.vx = owner.vx;
    beam.vy = owner.vy;
    beam.x += beam.vx;
    beam.y += beam.vy;
    beam.toX += beam.vx;
    beam.toY += beam.vy;
    if (beam.firing && isExposed(world) && touches(beam, world.player)) strike(world, owner.kind, owner.id);
    return true;
  });
}

/** A point as the beam sees it, once turned by `turn`: x along the beam from its muzzle, and y across it. */
export function seenFrom(beam: Pick<Beam, "x" | "y" | "toX" | "toY">, x: number, y: number, turn = 0): Point {
  const [dx, dy] = [beam.toX - beam.x, beam.toY - beam.y];
  const span = length(dx, dy);
  const along = ((x - beam.x) * dx + (y - beam.y) * dy) / span;
  const across = ((y - beam.y) * dx - (x - beam.x) * dy) / span;
  return turn === 0
    ? { x: along, y: across }
    : { x: along * cos(turn) + across * sin(turn), y: across * cos(turn) - along * sin(turn) };
}

/** How near a beam's centre line a point comes between two places, both as the beam sees them. */
export function gapBetween(from: Point, to: Point): number {
  const share = from.y === to.y ? 1 : clamp(from.y / (from.y - to.y), 0, 1);
  const gapAt = (x: number, y: number): number => length(Math.min(0, x), y);
  return Math.min(gapAt(lerp(from.x, to.x, share), lerp(from.y, to.y, share)), gapAt(to.x, to.y));
}

/** Swept, so that neither a dash nor a sweep passes through. In its first tick only where the plane ends up counts. */
function touches(beam: Beam, { x, y, vx, vy }: Player): boolean {
  const now = seenFrom(beam, x, y);
  const before = beam.firedFor > 1 ? seenFrom(beam, x - vx + beam.vx, y - vy + beam.vy, -beam.turn) : now;
  return gapBetween(before, now) <= reachOf(beam);
}
