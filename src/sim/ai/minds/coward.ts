import type { Behaviour } from "../behaviour.ts";
import { healthAbove, healthBelow } from "../conditions.ts";
import { on, type StateMachineDefinition } from "../mind.ts";
import { avoid } from "../movement/avoid.ts";
import { flee } from "../movement/flee.ts";

/** Fights until it is hurt, flees, and comes back if it is repaired. */
export const cowardMind = (...fight: Behaviour[]): StateMachineDefinition => ({
  habits: [avoid()],
  states: {
    fight: { does: fight, exits: [on(healthBelow(), "flee")] },
    flee: { tell: "flee", does: [flee()], exits: [on(healthAbove(), "fight")] },
  },
});
