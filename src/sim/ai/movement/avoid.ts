import { onField, TICKS_PER_SECOND } from "../../field.ts";
import { kindIn } from "../../game-content.ts";
import { bearing, closestApproach, distance, length } from "../../math/geometry.ts";
import { best, range } from "../../math/lists.ts";
import { sideOf } from "../../math/scalar.ts";
import { atan2, cos, QUARTER_TURN, radians, sin, wrapAngle } from "../../math/trig.ts";
import type { Enemy, Point, World } from "../../world.ts";
import { behaviour } from "../behaviour.ts";
import { px } from "../parameter.ts";
import { flyAlong } from "../steering.ts";

/** The turns that it tries, the gentlest first: 0°, 6°, -6°, 12° and so on to a half turn. */
const TURNS = range(61).map((index) => radians(6) * (index % 2 ? (index + 1) / 2 : 0 - index / 2));

const areSquadmates = (a: Enemy, b: Enemy): boolean =>
  a.kind === b.kind && a.squad === b.squad && a.parent === b.parent;

function turnBy(self: Enemy, angle: number): void {
  flyAlong(self, atan2(self.vy, self.vx) + angle, length(self.vx, self.vy) * TICKS_PER_SECOND);
}

/** Turns away from a squadmate that is too near: sideways when they touch, and further the more they overlap. */
function giveWay(self: Enemy, other: Enemy, world: World): void {
  const { halfWidth, halfHeight } = kindIn(world, self.kind);
  const overlap = 1 - distance(self, other) / (2 * Math.max(halfWidth, halfHeight));
  if (overlap <= 0) return;
  const blocked = QUARTER_TURN * Math.min(2, 1 + 4 * overlap);
  const off = wrapAngle(atan2(self.vy, self.vx) - bearing(self, other));
  if (Math.abs(off) < blocked) turnBy(self, sideOf(off) * blocked - off);
}

/** Two hurtboxes whose centres are further apart than this cannot touch, even corner to corner. */
function touchingDistance(a: Enemy, b: Enemy, world: World): number {
  const [first, second] = [kindIn(world, a.kind), kindIn(world, b.kind)];
  return length(first.halfWidth + second.halfWidth, first.halfHeight + second.halfHeight);
}

/** How far it would go in `ticks`, after a turn. */
const travelOf = ({ vx, vy }: Enemy, turn: number, ticks: number): Point => ({
  x: (vx * cos(turn) - vy * sin(turn)) * ticks,
  y: (vx * sin(turn) + vy * cos(turn)) * ticks,
});

/** By how many px a run stays more than `gap` from an obstacle. If it is nearer already, it must come no nearer. */
function roomPast(self: Enemy, run: Point, obstacle: Enemy, ticks: number, gap: number): number {
  const { x, y, vx, vy } = obstacle;
  const nearest = closestApproach(self.x - x, self.y - y, run.x - vx * ticks, run.y - vy * ticks);
  return nearest - Math.min(gap, distance(self, obstacle));
}

/** An enemy that has somewhere to go does not let obstacles herd it off the screen. */
const strays = (self: Enemy, run: Point): boolean =>
  self.target !== null && onField(self) && !onField({ x: self.x + run.x, y: self.y + run.y });

export const avoid = behaviour({
  name: "avoid",
  bends: true,
  about: "Steers round obstacles and squadmates, at the speed it already has.",
  parameters: {
    clearance: px(3, "The room it leaves round an obstacle", { max: 40 }),
    lookAhead: px(50, "How far ahead it notices one", { max: 150 }),
  },
  enter: () => ({ turn: 0 }),
  update(self, world, { clearance, lookAhead }, memory) {
    const { enemies } = world;
    const speed = length(self.vx, self.vy);
    if (speed === 0) return;
    // The younger of two squadmates gives way. Obstacles are handled last, so avoiding them takes priority.
    for (const other of enemies)
      if (other.id < self.id && areSquadmates(self, other)) giveWay(self, other, world);
    const obstacles = enemies.filter(
      (other) => other !== self && kindIn(world, other.kind).role === "obstacle",
    );
    if (obstacles.length === 0) return;
    const ticks = Math.max(
      1,
      Math.min(lookAhead, self.target ? distance(self, self.target) : lookAhead) / speed,
    );
    const room = (turn: number): number =>
      Math.min(
        ...obstacles.map((each) =>
          roomPast(
            self,
            travelOf(self, turn, ticks),
            each,
            ticks,
            touchingDistance(self, each, world) + clearance,
          ),
        ),
      );
    const isClear = (turn: number): boolean =>
      room(turn) >= 0 && (turn === 0 || !strays(self, travelOf(self, turn, ticks)));
    // It keeps to the side that it first chose while it can, or it would dither in front of two obstacles.
    const sameSide = TURNS.find((turn) => turn * memory.turn >= 0 && isClear(turn));
    memory.turn = sameSide ?? TURNS.find(isClear) ?? best(TURNS, room) ?? 0;
    if (memory.turn !== 0) turnBy(self, memory.turn);
  },
});
