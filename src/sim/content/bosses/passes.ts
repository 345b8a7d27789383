/** For bosses that attack as they fly across the screen. */
import {
  type Behaviour,
  behaviour,
  clamp,
  flyTo,
  moves,
  on,
  perTick,
  px,
  pxPerSecond,
  type Scaled,
  type StateMachineDefinition,
  WIDTH,
  when,
} from "../../ai/index.ts";

const MIDDLE = WIDTH / 2;
/** How far from the middle a pass ends, in px. */
const REACH = 80;

const cross = behaviour({
  name: "cross",
  about: "Flies to the far side of the screen, dipping on the way.",
  parameters: {
    speed: pxPerSecond(140, "Sideways speed"),
    depth: px(90, "How far down the screen it starts and ends", { min: 30, max: 300 }),
    dip: px(0, "How much lower it is in the middle", { max: 80 }),
  },
  enter(self) {
    // A pattern reads this as `$side`: 1 on the way to the right.
    self.route = { ...self.route, side: self.x < MIDDLE ? 1 : -1 };
    return {};
  },
  update(self, _world, { speed, depth, dip }) {
    const end = MIDDLE + self.route.side * REACH;
    const x = self.x + clamp(end - self.x, -perTick(speed), perTick(speed));
    const across = (x - MIDDLE) / REACH;
    flyTo(self, { x, y: depth + dip * (1 - across * across) }, Math.SQRT2 * speed);
    self.target = { x: end, y: depth };
  },
});

type Passes = { speed: Scaled; depth: number; dip: number; rest: Scaled; does: Behaviour[] };

/** Rests at one side, then crosses to the other while it `does` something, and so on. */
export const passes = ({ rest, does, ...course }: Passes): StateMachineDefinition => ({
  states: {
    rest: {
      does: [moves.keepDepth({ depth: course.depth, drift: 0 })],
      exits: [on(when.after({ seconds: rest }), "pass")],
    },
    pass: { does: [cross(course), ...does], exits: [on(when.arrived(), "rest")] },
  },
});
