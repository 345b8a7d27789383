/** Two behaviours that give weight to whatever steering came before them. */
import { perTick } from "../../field.ts";
import { distance, length } from "../../math/geometry.ts";
import type { Enemy } from "../../world.ts";
import { behaviour } from "../behaviour.ts";
import { px, pxPerSecond } from "../parameter.ts";

/** The share of its speed that it keeps to the very end, or it would never get there. */
const CREEP = 0.25;

/** Scales its velocity down over the last `slowing` px before its target. */
export function slowDown(self: Enemy, slowing: number): void {
  if (!self.target) return;
  const share = Math.min(1, CREEP + distance(self, self.target) / slowing);
  self.vx *= share;
  self.vy *= share;
}

export const arrive = behaviour({
  name: "arrive",
  bends: true,
  about: "Slows as it nears the point that an earlier move is making for.",
  parameters: { slowing: px(40, "How far from the point it starts to slow", { min: 1, max: 200 }) },
  update: (self, _world, { slowing }) => slowDown(self, slowing),
});

export const inertia = behaviour({
  name: "inertia",
  bends: true,
  about: "Limits how fast its velocity can change, so it swings wide and overshoots. Make it the last habit.",
  parameters: {
    acceleration: pxPerSecond(240, "The most that its velocity changes in a second", { min: 60, max: 2000 }),
  },
  enter: () => ({ vx: 0, vy: 0 }),
  update(self, _world, { acceleration }, last) {
    const change = length(self.vx - last.vx, self.vy - last.vy);
    const most = perTick(perTick(acceleration));
    // It comes on to the field already up to speed.
    const share = change <= most || self.age === 0 ? 1 : most / change;
    self.vx = last.vx += (self.vx - last.vx) * share;
    self.vy = last.vy += (self.vy - last.vy) * share;
  },
});
