import { perTick, WIDTH } from "../../field.ts";
import { distance } from "../../math/geometry.ts";
import { clamp, sideOf } from "../../math/scalar.ts";
import type { Enemy, Point } from "../../world.ts";
import { behaviour } from "../behaviour.ts";
import { px, pxPerSecond } from "../parameter.ts";
import { EDGE, inReach, inView } from "../steering.ts";

/** How far past the player a cornered plane runs before it thinks again, in px. */
const BREAK_OUT = 70;

function stepTowards(self: Enemy, goal: Point, speed: number): void {
  self.vx = clamp(goal.x - self.x, -perTick(speed), perTick(speed));
  self.vy = clamp(goal.y - self.y, -perTick(speed), perTick(speed));
  self.target = goal;
}

export const axisChase = behaviour({
  name: "axisChase",
  about: "Steps towards the player on each axis separately.",
  parameters: {
    speed: pxPerSecond(45, "Speed on each axis"),
    standOff: px(0, "How far above the player it stops"),
    flank: px(0, "How far to one side of the player it keeps", { max: 100 }),
  },
  update(self, world, { speed, standOff, flank }) {
    const { player } = world;
    const near = player.x + sideOf(self.x - player.x) * flank;
    const x = near === inView(self, world, near) ? near : player.x + sideOf(WIDTH / 2 - player.x) * flank;
    stepTowards(self, { x: inView(self, world, x), y: Math.max(player.y - standOff, 2 * EDGE) }, speed);
  },
});

export const axisFlee = behaviour({
  name: "axisFlee",
  about: "Steps away from the player on each axis separately, and breaks out when it meets the side.",
  parameters: {
    speed: pxPerSecond(60, "Speed on each axis"),
    comfort: px(260, "The distance at which it feels safe"),
  },
  enter: () => ({ breakingOut: 0 }),
  update(self, { player }, { speed, comfort }, memory) {
    const away = sideOf(self.x - player.x);
    const cornered = Math.abs(self.x + away - WIDTH / 2) > WIDTH / 2 - EDGE;
    if (cornered && Math.abs(self.x - player.x) < BREAK_OUT / 2) memory.breakingOut = -away;
    const clear = (self.x - player.x) * memory.breakingOut > BREAK_OUT;
    if (clear || (cornered && memory.breakingOut === away)) memory.breakingOut = 0;
    const urge = distance(self, player) < comfort || memory.breakingOut ? BREAK_OUT : 0;
    const goal = inReach(
      self.x + (memory.breakingOut || away) * urge,
      self.y + sideOf(self.y - player.y) * urge,
    );
    stepTowards(self, goal, speed);
  },
});
