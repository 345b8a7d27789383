/** Behaviours that turn an enemy's gaze, and leave it where it is. */
import { perTick } from "../../field.ts";
import { bearing } from "../../math/geometry.ts";
import { DOWN, radians, sin, TURN, turnTowards } from "../../math/trig.ts";
import { behaviour } from "../behaviour.ts";
import { degrees, degreesPerSecond, seconds } from "../parameter.ts";

export const lookRound = behaviour({
  name: "lookRound",
  about: "Sweeps its gaze from side to side.",
  parameters: {
    sweep: degrees(70, "How far to each side it looks"),
    period: seconds(1.4, "The time for one look both ways", { min: 0.3 }),
  },
  update(self, _world, { sweep, period }) {
    const gaze = DOWN + radians(sweep) * sin((TURN * perTick(self.age)) / period);
    self.aim = turnTowards(self.aim, gaze, radians(8));
    if (self.vx === 0 && self.vy === 0) self.heading = turnTowards(self.heading, gaze, radians(8));
  },
});

export const watchPlayer = behaviour({
  name: "watchPlayer",
  about: "Turns its gun, or its gaze, towards the player.",
  parameters: { traverse: degreesPerSecond(200, "How fast it turns") },
  update(self, { player }, { traverse }) {
    self.aim = turnTowards(self.aim, bearing(self, player), radians(perTick(traverse)));
  },
});

export const facePlayer = behaviour({
  name: "facePlayer",
  about: "Holds still with its nose on the player.",
  parameters: { traverse: degreesPerSecond(300, "How fast it turns") },
  update(self, { player }, { traverse }) {
    self.heading = turnTowards(self.heading, bearing(self, player), radians(perTick(traverse)));
    self.aim = self.heading;
  },
});
