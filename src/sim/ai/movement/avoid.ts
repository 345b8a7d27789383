import { kindOf } from "../../enemies/registry.ts";
import { TICKS_PER_SECOND } from "../../field.ts";
import { bearing, closestApproach, distance, length } from "../../math/geometry.ts";
import { sideOf } from "../../math/scalar.ts";
import { atan2, cos, QUARTER_TURN, radians, sin, wrapAngle } from "../../math/trig.ts";
import type { Enemy } from "../../world.ts";
import { behaviour } from "../behaviour.ts";
import { px } from "../parameter.ts";
import { flyAlong } from "../steering.ts";

/** It tries turns in steps of this size, up to a half turn, until one is clear. */
const TURN_STEP = radians(6);

const areSquadmates = (a: Enemy, b: Enemy): boolean =>
  a.kind === b.kind && a.squad === b.squad && a.parent === b.parent;

function turnBy(self: Enemy, angle: number): void {
  flyAlong(self, atan2(self.vy, self.vx) + angle, length(self.vx, self.vy) * TICKS_PER_SECOND);
}

/** Turns away from a squadmate that is too near: sideways when they touch, and further the more they overlap. */
function giveWay(self: Enemy, other: Enemy): void {
  const { halfWidth, halfHeight } = kindOf(self.kind);
  const overlap = 1 - distance(self, other) / (2 * Math.max(halfWidth, halfHeight));
  if (overlap <= 0) return;
  const blocked = QUARTER_TURN * Math.min(2, 1 + 4 * overlap);
  const off = wrapAngle(atan2(self.vy, self.vx) - bearing(self, other));
  if (Math.abs(off) < blocked) turnBy(self, sideOf(off) * blocked - off);
}

/** Two hurtboxes whose centres are further apart than this cannot touch, even corner to corner. */
function touchingDistance(a: Enemy, b: Enemy): number {
  const [first, second] = [kindOf(a.kind), kindOf(b.kind)];
  return length(first.halfWidth + second.halfWidth, first.halfHeight + second.halfHeight);
}

/** Whether, after a turn, it would for `ticks` stay clear of a moving obstacle, or at least come no nearer. */
function clears(self: Enemy, turn: number, obstacle: Enemy, ticks: number, clearance: number): boolean {
  const vx = self.vx * cos(turn) - self.vy * sin(turn) - obstacle.vx;
  const vy = self.vx * sin(turn) + self.vy * cos(turn) - obstacle.vy;
  const nearest = closestApproach(self.x - obstacle.x, self.y - obstacle.y, vx * ticks, vy * ticks);
  return nearest >= Math.min(touchingDistance(self, obstacle) + clearance, distance(self, obstacle));
}

export const avoid = behaviour({
  name: "avoid",
  about: "Steers round obstacles and squadmates, at the speed it already has.",
  parameters: {
    clearance: px(3, "The room it leaves round an obstacle", { max: 40 }),
    lookAhead: px(50, "How far ahead it notices one", { max: 150 }),
  },
  // It keeps to the side that it first chose, or it would dither in front of two obstacles.
  enter: () => ({ side: 0 }),
  update(self, { enemies }, { clearance, lookAhead }, memory) {
    const speed = length(self.vx, self.vy);
    if (speed === 0) return;
    // The younger of two squadmates gives way, and obstacles have the last word.
    for (const other of enemies) if (other.id < self.id && areSquadmates(self, other)) giveWay(self, other);
    const obstacles = enemies.filter((other) => other !== self && kindOf(other.kind).role === "obstacle");
    const ticks = Math.max(
      1,
      Math.min(lookAhead, self.target ? distance(self, self.target) : lookAhead) / speed,
    );
    const isClear = (turn: number): boolean =>
      obstacles.every((obstacle) => clears(self, turn, obstacle, ticks, clearance));
    const sides = memory.side ? [memory.side] : [1, -1];
    memory.side = 0;
    if (isClear(0)) return;
    for (let turn = TURN_STEP; turn <= Math.PI && !memory.side; turn += TURN_STEP) {
      memory.side = sides.find((side) => isClear(side * turn)) ?? 0;
      if (memory.side) turnBy(self, memory.side * turn);
    }
  },
});
