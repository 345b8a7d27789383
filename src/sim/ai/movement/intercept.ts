import { perTick } from "../../field.ts";
import { bearing, distance, interceptPoint } from "../../math/geometry.ts";
import type { Enemy, Point, World } from "../../world.ts";
import { behaviour } from "../behaviour.ts";
import { px, pxPerSecond } from "../parameter.ts";
import { flyAlong, smoothedPlayer } from "../steering.ts";
import { showTell } from "../tell.ts";

/** Where something this fast would meet the player, or where the player is now if it never could. */
export const meetingPoint = (from: Point, world: World, speed: number): Point =>
  interceptPoint(from, perTick(speed), smoothedPlayer(world)) ?? { x: world.player.x, y: world.player.y };

function aimAhead(self: Enemy, world: World, speed: number): number {
  self.target = meetingPoint(self, world, speed);
  return bearing(self, self.target);
}

export const intercept = behaviour({
  name: "intercept",
  about: "Flies to where the player will be, or after the player when there is no such place.",
  parameters: {
    speed: pxPerSecond(140, "Speed"),
    commit: px(0, "How near the player it stops correcting"),
  },
  enter: (self, world, { speed }) => ({ course: aimAhead(self, world, speed), committed: false }),
  update(self, world, { speed, commit }, memory) {
    memory.committed ||= distance(self, world.player) < commit;
    if (!memory.committed) memory.course = aimAhead(self, world, speed);
    flyAlong(self, memory.course, speed);
  },
});

export const lockOn = behaviour({
  name: "lockOn",
  about: "Holds still and shows where it is about to dash.",
  parameters: { speed: pxPerSecond(140, "The speed of the dash that it plans") },
  update(self, world, { speed }) {
    self.heading = aimAhead(self, world, speed);
    showTell(self, world, "lock", 0.1);
  },
});
