/** How hard a squadron presses the plane: how much of its fire, and of itself, passes how near. Hits alone are too rare to go by. */
import { seenFrom } from "../../bullets/beams.ts";
import { length } from "../../math/geometry.ts";
import type { Mover, Point, World } from "../../world.ts";

/** It is felt on every so many ticks. */
export const PRESSURE_TICKS = 3;
/** What a hit adds. A bullet that passes straight through the plane's place adds about 1. */
export const HIT_PRESSURE = 4;

/** How near each must come to count at all, in px, and what it counts for. */
const BULLET = { reach: 22, weight: 0.75 };
/** Darts come in a string, which one sidestep clears. */
const DART = { reach: 22, weight: 0.4 };
const BODY = { reach: 34, weight: 0.9 };
const BEAM = { reach: 20, weight: 0.4 };

const nearness = (gap: number, reach: number): number => Math.max(0, 1 - (gap * gap) / (reach * reach));

/** Scaled by its speed, so that a slow thing does not count for more by lingering. */
function passing(thing: Mover, plane: Point, { reach, weight }: typeof BULLET): number {
  const near = nearness(length(thing.x - plane.x, thing.y - plane.y), reach);
  return near && (weight * near * length(thing.vx, thing.vy) * PRESSURE_TICKS) / reach;
}

/** Reports each amount, with the id of the enemy that it is due to. */
export function feelPressure(
  { player, bullets, enemies, beams }: World,
  report: (amount: number, enemy: number) => void,
): void {
  for (const bullet of bullets)
    report(passing(bullet, player, bullet.shape === "dart" ? DART : BULLET), bullet.owner);
  for (const enemy of enemies) report(passing(enemy, player, BODY), enemy.id);
  for (const beam of beams) {
    const { x, y } = seenFrom(beam, player.x, player.y);
    if (beam.firing && x > 0) report(BEAM.weight * nearness(y, BEAM.reach), beam.owner);
  }
}
