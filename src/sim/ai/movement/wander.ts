import { blackboard } from "../../blackboards/blackboard.ts";
import { perTick } from "../../field.ts";
import { bearing, distance } from "../../math/geometry.ts";
import { between } from "../../math/random.ts";
import { radians, turnTowards, wrapAngle } from "../../math/trig.ts";
import type { Enemy, Point } from "../../world.ts";
import { behaviour, condition } from "../behaviour.ts";
import { degreesPerSecond, px, pxPerSecond } from "../parameter.ts";
import { flyAlong } from "../steering.ts";

/** How far a ground unit roams from where it was placed, in px. Its site is at least this much wider than it. */
export const ROAM = 18;

const roam = px(ROAM, "The radius of its area", { min: 4, max: ROAM });

/** The middle of its area, which moves down the screen with the ground. */
const home = ({ route, carried }: Enemy): Point => ({ x: route.x, y: route.y + carried });

const walking = blackboard({ name: "walking", scope: "enemy", initial: { blocked: false } });

export const walk = behaviour({
  name: "walk",
  about: "Moves over the ground the way it points, never out of its area.",
  parameters: { speed: pxPerSecond(20, "Speed over the ground", { max: 60 }), roam },
  roams: ROAM,
  update(self, _world, params) {
    flyAlong(self, self.heading, params.speed);
    const blocked = distance({ x: self.x + self.vx, y: self.y + self.vy }, home(self)) > params.roam;
    walking.set(self, { blocked });
    if (!blocked) return;
    self.vx = 0;
    self.vy = 0;
    self.target = home(self);
  },
  exit: (self) => walking.set(self, { blocked: false }),
  inspect: (self, params) => ({ area: { ...home(self), radius: params.roam } }),
});

export const atEdge = condition({
  name: "atEdge",
  about: "Its walk has met the edge of its area.",
  update: (self) => walking.get(self).blocked,
});

export const turnBack = behaviour({
  name: "turnBack",
  about: "Turns on the spot until it points roughly across its area.",
  parameters: { turnRate: degreesPerSecond(180, "How fast it turns") },
  enter: (self, world) => ({ goal: wrapAngle(bearing(self, home(self)) + radians(between(world, -30, 30))) }),
  update(self, _world, { turnRate }, { goal }) {
    self.heading = turnTowards(self.heading, goal, radians(perTick(turnRate)));
  },
});
