/** Behaviours that fly to a place and keep to it. */
import { perTick, WIDTH } from "../../field.ts";
import { clamp } from "../../math/scalar.ts";
import { sin } from "../../math/trig.ts";
import type { Enemy, Point, World } from "../../world.ts";
import { type Behaviour, behaviour, type Values } from "../behaviour.ts";
import { px, pxPerSecond } from "../parameter.ts";
import { EDGE, flyTo, inView } from "../steering.ts";

export const sway = behaviour({
  name: "sway",
  about: "Flies to a height on the screen and swings from side to side there.",
  parameters: {
    speed: pxPerSecond(50, "Top speed"),
    depth: px(80, "How far down the screen it stays", { min: 30, max: 300 }),
    swing: px(40, "How far it swings each way", { max: 100 }),
  },
  enter: () => ({ angle: 0 }),
  update(self, _world, { speed, depth, swing }, memory) {
    const centre = clamp(self.route.x, EDGE + swing, WIDTH - EDGE - swing);
    const goal = { x: centre + self.route.side * swing * sin(memory.angle), y: depth };
    // The swing waits for a craft that has fallen behind it.
    if (flyTo(self, goal, speed) && swing > 0) memory.angle += (0.8 * perTick(speed)) / swing;
  },
});

export const keepDepth = behaviour({
  name: "keepDepth",
  about: "Flies to a height on the screen and drifts after the player's x there.",
  parameters: {
    speed: pxPerSecond(60, "Speed up and down"),
    depth: px(90, "How far down the screen it stays", { min: 30, max: 300 }),
    drift: pxPerSecond(16, "Sideways speed", { min: 0 }),
  },
  update(self, world, { speed, depth, drift }) {
    self.vx = clamp(inView(self, world, world.player.x) - self.x, -perTick(drift), perTick(drift));
    self.vy = clamp(depth - self.y, -perTick(speed), perTick(speed));
    // It has arrived once it is at its height, wherever the player is.
    self.target = { x: self.x + self.vx, y: depth };
  },
});

/** A place to be, which may move. */
export type Spot = (self: Enemy, world: World) => Point;

export const station = (spot: Spot, values?: Values<"speed">): Behaviour =>
  behaviour({
    name: "station",
    about: "Takes up the position that its tactic calls for.",
    parameters: { speed: pxPerSecond(90, "Top speed") },
    update(self, world, { speed }) {
      flyTo(self, spot(self, world), speed);
    },
  })(values);
