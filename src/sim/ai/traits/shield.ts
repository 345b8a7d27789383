import { distance } from "../../math/geometry.ts";
import { behaviour } from "../behaviour.ts";
import { px } from "../parameter.ts";
import { defences } from "./defences.ts";

export const shield = behaviour({
  name: "shield",
  about: "Stops every shot that comes within a circle round it, piercing ones too. A bomb gets through.",
  parameters: { radius: px(30, "The shield's radius", { min: 12, max: 60 }) },
  update(self, world, { radius }) {
    const { id, kind } = self;
    defences.set(self, { shield: radius });
    for (const shot of world.shots) {
      if (shot.damage === 0 || Math.abs(shot.x - self.x) > 2 * radius) continue;
      // Shots move after enemies do, so it is where this one will be that counts.
      const next = { x: shot.x + shot.vx - self.vx, y: shot.y + shot.vy - self.vy };
      if (distance(self, next) > radius) continue;
      shot.damage = 0;
      world.events.push({ type: "deflect", id, kind, x: shot.x, y: shot.y });
    }
  },
  exit(self) {
    defences.set(self, { shield: 0 });
  },
});
