import { perTick, ticks } from "../../field.ts";
import { bearing } from "../../math/geometry.ts";
import { gaussian } from "../../math/random.ts";
import { radians, turnTowards } from "../../math/trig.ts";
import { behaviour } from "../behaviour.ts";
import { degrees, degreesPerSecond, pxPerSecond, seconds } from "../parameter.ts";
import { flyAlong } from "../steering.ts";

/** An error is kept this long: one drawn every tick would average out to none. */
const ERROR_TICKS = ticks(0.5);

export const imperfectTracker = behaviour({
  name: "imperfectTracker",
  about: "Homes in on the player, weakened by four handicaps.",
  parameters: {
    speed: pxPerSecond(90, "Speed"),
    turnRate: degreesPerSecond(110, "How fast it can turn"),
    reaction: seconds(0.25, "How long it steers by one sighting", { max: 2 }),
    noise: degrees(8, "The deviation of its aim", { max: 90 }),
    fuel: seconds(2.5, "How long it steers before it coasts"),
  },
  enter: (self) => ({ course: self.heading, wanted: self.heading, error: 0 }),
  update(self, world, { speed, turnRate, reaction, noise, fuel }, memory) {
    const { player } = world;
    if (self.stateAge < ticks(fuel)) {
      if (self.stateAge % ERROR_TICKS === 0) memory.error = gaussian(world) * radians(noise);
      if (self.stateAge % (ticks(reaction) + 1) === 0) {
        self.target = { x: player.x, y: player.y };
        memory.wanted = bearing(self, player);
      }
      memory.course = turnTowards(memory.course, memory.wanted + memory.error, radians(perTick(turnRate)));
    } else {
      self.target = null;
    }
    flyAlong(self, memory.course, speed);
  },
});
