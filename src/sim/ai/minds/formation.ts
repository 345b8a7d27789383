/** Galaga's mind: fly in, take a slot, dive in turn, and climb back for another go. */

import { perTick } from "../../field.ts";
import { bearing } from "../../math/geometry.ts";
import { DOWN, radians, turnTowards } from "../../math/trig.ts";
import { checkFields } from "../../validation.ts";
import { type Behaviour, behaviour, condition, type Values } from "../behaviour.ts";
import { after } from "../conditions.ts";
import { on, type StateMachineDefinition } from "../mind.ts";
import { isSeated, keepSlot, nextToDive, takeTurn } from "../movement/formation.ts";
import { followPath, hasFlownSpline, startOfPath } from "../movement/pattern.ts";
import { fall } from "../movement/straight.ts";
import { degreesPerSecond, pxPerSecond, type Scaled } from "../parameter.ts";
import { flyAlong, inReach } from "../steering.ts";
import { showTell } from "../tell.ts";

/** For one whose wave gave it no slot. */
const OWN_SLOT = { depth: 110, seconds: 1, dives: 1 };

const formUp = behaviour({
  name: "formUp",
  about: "Flies its spline, the first time, and then to its slot. The next to dive shows it.",
  holds: true,
  parameters: { speed: pxPerSecond(150, "Top speed") },
  enter(self) {
    const { depth, seconds, dives } = OWN_SLOT;
    self.route.hold ??= { ...inReach(self.route.x, depth), seconds, dives, seatedAt: null };
    self.flagged = false;
    return startOfPath(self);
  },
  resume(self, _world, _params, progress) {
    self.flagged = false;
    return progress;
  },
  update(self, world, { speed }, progress) {
    const { route } = self;
    if (route.hold && hasFlownSpline(route, progress)) keepSlot(self, world, route.hold, speed);
    else followPath(self, progress, speed, 0);
    if (isSeated(self) && nextToDive(self, world) === self) showTell(self, world, "next", 0.03);
  },
});

const itsTurn = condition({
  name: "itsTurn",
  about: "Its turn to dive has come.",
  update: (self, world) => self.route.hold !== null && takeTurn(self, world, self.route.hold),
});

/** It stops steering this many px above the player, so that a sidestep works. */
const COMMIT = 70;

const swoop = behaviour({
  name: "swoop",
  about: "Curves after the player, to ram.",
  parameters: { speed: pxPerSecond(130, "Speed"), turnRate: degreesPerSecond(110, "How fast it turns") },
  enter: () => ({ course: DOWN }),
  update(self, { player }, { speed, turnRate }, memory) {
    if (self.y < player.y - COMMIT)
      memory.course = turnTowards(memory.course, bearing(self, player), radians(perTick(turnRate)));
    flyAlong(self, memory.course, speed);
  },
});

const pastPlayer = condition({
  name: "pastPlayer",
  about: "It is lower than the player.",
  update: (self, { player }) => self.y > player.y,
});

const markRed = behaviour({
  name: "markRed",
  about: "Flags itself as one that rams.",
  update(self) {
    self.flagged = true;
  },
});

interface Formation {
  /** What it also does as it flies in and holds, as it peels off straight down, and as it swoops. */
  inRank?: Behaviour[];
  peeling?: Behaviour[];
  swooping?: Behaviour[];
  /** How long it peels off for. */
  peelSeconds?: Scaled;
  swoop?: Values<"speed" | "turnRate">;
  habits?: Behaviour[];
}

export function formationMind(given: Formation = {}): StateMachineDefinition {
  checkFields(
    "minds.formation",
    given,
    [],
    ["inRank", "peeling", "swooping", "peelSeconds", "swoop", "habits"],
  );
  const { inRank = [], peeling = [], swooping = [], peelSeconds = 0.7, swoop: values, habits } = given;
  return {
    habits,
    states: {
      rank: { does: [formUp(), ...inRank], exits: [on(itsTurn(), "peel")] },
      peel: {
        does: [markRed(), fall({ speed: 60 }), ...peeling],
        exits: [on(after({ seconds: peelSeconds }), "swoop")],
      },
      swoop: { does: [swoop(values), ...swooping], exits: [on(pastPlayer(), "rank")] },
    },
  };
}
