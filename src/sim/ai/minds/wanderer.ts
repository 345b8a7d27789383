import { checkFields } from "../../validation.ts";
import type { Behaviour } from "../behaviour.ts";
import { after } from "../conditions.ts";
import { on, type StateMachineDefinition } from "../mind.ts";
import { watchPlayer } from "../movement/gaze.ts";
import { atEdge, turnBack, walk } from "../movement/wander.ts";
import type { Scaled } from "../parameter.ts";

/** Stop, walk, turn at the edge of its area, walk, stop. It fires throughout. */
export function wandererMind(given: { speed: Scaled; gun: Behaviour }): StateMachineDefinition {
  checkFields("minds.wanderer", given, ["gun"], ["speed"]);
  const { speed, gun } = given;
  return {
    habits: [watchPlayer(), gun],
    states: {
      stop: { exits: [on(after({ seconds: 1 }), "walk")] },
      walk: { does: [walk({ speed })], exits: [on(atEdge(), "turn"), on(after({ seconds: 4 }), "stop")] },
      turn: { does: [turnBack()], exits: [on(after({ seconds: 1 }), "return")] },
      return: { does: [walk({ speed })], exits: [on(after({ seconds: 1 }), "stop")] },
    },
  };
}
