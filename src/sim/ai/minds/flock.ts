import { checkFields } from "../../validation.ts";
import { type Behaviour, behaviour } from "../behaviour.ts";
import { after } from "../conditions.ts";
import { on, type StateMachineDefinition } from "../mind.ts";
import { centreOf, closed, flockOf } from "../movement/flock.ts";
import type { Scaled } from "../parameter.ts";
import { showTell } from "../tell.ts";

/** One sign stands for the whole flock. */
const showMass = behaviour({
  name: "showMass",
  about: "The first of a flock marks its middle.",
  update(self, world) {
    const mates = flockOf(self, world);
    if (mates[0] !== self) return;
    self.target = centreOf(mates);
    showTell(self, world, "mass", 0.03);
  },
});

interface Flock {
  /** What it does until it has closed up, such as `moves.flock` and `moves.part`. */
  wheel: Behaviour[];
  /** What it does once it has, and for how many seconds. */
  mass: Behaviour[];
  seconds: Scaled;
}

/** Wheels until it is together and left alone, masses for a while, and wheels again. */
export function flockMind(given: Flock): StateMachineDefinition {
  checkFields("minds.flock", given, ["wheel", "mass"], ["seconds"]);
  const { wheel, mass, seconds } = given;
  return {
    states: {
      wheel: { does: wheel, exits: [on(closed(), "mass")] },
      mass: { does: [...mass, showMass()], exits: [on(after({ seconds }), "wheel")] },
    },
  };
}
