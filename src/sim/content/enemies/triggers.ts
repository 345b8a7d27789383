/** What sets off the things that the ground carries into view. */
import { behaviour, condition, type Enemy, px, type World } from "../../ai/index.ts";

export const carriedTo = condition({
  name: "carriedTo",
  about: "The ground has carried it this far down the screen.",
  parameters: { depth: px(60, "How far down the screen") },
  update: (self, _world, { depth }) => self.y >= depth,
});

export const armour = behaviour({
  name: "armour",
  about: "Shots glance off it while its state lasts. Bombs get through.",
  update(self) {
    self.guard = 0;
  },
  exit(self) {
    self.guard = null;
  },
});

/** Whether one of a kind still stands within `reach` px up or down the screen. */
export const standsNear = (self: Enemy, { enemies }: World, kind: string, reach: number): boolean =>
  enemies.some((other) => other.kind === kind && other.hp > 0 && Math.abs(other.y - self.y) <= reach);
