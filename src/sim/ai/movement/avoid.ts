import { kindOf } from "../../enemies/registry.ts";
import { TICKS_PER_SECOND } from "../../field.ts";
import { bearing, distance, length } from "../../math/geometry.ts";
import { sideOf } from "../../math/scalar.ts";
import { atan2, QUARTER_TURN, wrapAngle } from "../../math/trig.ts";
import type { Enemy } from "../../world.ts";
import { behaviour } from "../behaviour.ts";
import { px } from "../parameter.ts";
import { flyAlong } from "../steering.ts";

const radiusOf = ({ kind }: Enemy): number => Math.max(kindOf(kind).halfWidth, kindOf(kind).halfHeight);

const areSquadmates = (a: Enemy, b: Enemy): boolean =>
  a.kind === b.kind && a.squad === b.squad && a.parent === b.parent;

/** Bends the velocity, at the same speed, so that it misses a circle round `other`. */
function steerRound(self: Enemy, other: Enemy, radius: number): void {
  const away = distance(self, other);
  // Outside the circle the blocked directions lie between its two tangents. Inside, they widen past a half
  // turn, which leads back out.
  const blocked =
    away > radius
      ? atan2(radius, Math.sqrt(away * away - radius * radius))
      : QUARTER_TURN * Math.min(2, 1 + (4 * (radius - away)) / radius);
  const towards = bearing(self, other);
  const off = wrapAngle(atan2(self.vy, self.vx) - towards);
  if (Math.abs(off) >= blocked) return;
  flyAlong(self, towards + sideOf(off) * blocked, length(self.vx, self.vy) * TICKS_PER_SECOND);
}

export const avoid = behaviour({
  name: "avoid",
  about: "Steers round obstacles and squadmates, at the speed it already has.",
  parameters: {
    clearance: px(8, "The room it leaves round an obstacle", { max: 40 }),
    lookAhead: px(50, "How far ahead it notices one", { max: 150 }),
  },
  update(self, { enemies }, { clearance, lookAhead }) {
    if (self.vx === 0 && self.vy === 0) return;
    // The younger of two squadmates gives way, and an obstacle has the last word.
    for (const other of enemies) {
      if (other.id >= self.id || !areSquadmates(self, other)) continue;
      const radius = 2 * radiusOf(self);
      if (distance(self, other) < radius) steerRound(self, other, radius);
    }
    for (const other of enemies) {
      if (kindOf(other.kind).role !== "obstacle") continue;
      const radius = radiusOf(self) + radiusOf(other) + clearance;
      if (distance(self, other) < radius + lookAhead) steerRound(self, other, radius);
    }
  },
});
