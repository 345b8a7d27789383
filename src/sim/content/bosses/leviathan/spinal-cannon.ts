/** A huge beam sweeps from the player's side of the screen to a little past the middle. Its gun pods range it on the player. */
import {
  attack,
  type Behaviour,
  condition,
  guns,
  moves,
  on,
  patterns,
  type State,
  WIDTH,
  when,
} from "../../../ai/index.ts";
import { drone } from "../../enemies/hazards.ts";
import { barrage } from "../barrage.ts";
import type { Side } from "../by-part.ts";
import { cannon, gunpod } from "../parts.ts";

const { fan, pattern } = patterns;

const CANNON = { once: true, y: 84, beamWidth: 22, windUp: [1.4, 1], duration: [2.6, 1.9] } as const;

const playerOnLeft = condition({
  name: "playerOnLeft",
  about: "The player is in the left half of the screen.",
  update: (_self, { player }) => player.x < WIDTH / 2,
});

const firing = (beam: Behaviour): State => ({
  does: [beam],
  exits: [on(when.after({ seconds: [4.1, 3] }), "cool")],
});

/** It starts just outside the player, and sweeps a short way in. */
const ranged = (from: Side): State =>
  firing(guns.beam({ ...CANNON, aim: "player", angle: -from * 22, sweep: from * 36 }));

/** It starts at the edge, and leaves only the far corner. */
const blind = (from: Side): State => firing(guns.beam({ ...CANNON, angle: -from * 72, sweep: from * 82 }));

const bySide = (left: string, right: string): State => ({
  exits: [on(playerOnLeft(), left), on(when.after({ seconds: 0 }), right)],
});

const fins = ([-1, 1] as const).map((side) =>
  fan([2, 6], [30, 20], { x: side * 59, absolute: 180 + side * 10, speed: "$bulletSpeed", look: "large" }),
);
const exhaust = barrage(pattern(fins), {
  bulletSpeed: [50, 80],
  meanDelay: [4, 1.2],
});

export const spinalCannon = attack({
  name: "spinalCannon",
  // Translators: A cannon that runs the length of the ship.
  title: "Spinal Cannon",
  form: 2,
  par: 16,
  idleParts: [cannon.name, gunpod.name],
  mind: {
    states: {
      open: { exits: [on(when.after({ seconds: 2 }), "aim")] },
      aim: { exits: [on(when.partLost(gunpod.name), "blind"), on(when.after({ seconds: 0 }), "ranged")] },
      ranged: bySide("rangedLeft", "rangedRight"),
      blind: bySide("blindLeft", "blindRight"),
      rangedLeft: ranged(-1),
      rangedRight: ranged(1),
      blindLeft: blind(-1),
      blindRight: blind(1),
      cool: { exits: [on(when.after({ seconds: [1.6, 0.8] }), "aim")] },
    },
  },
  does: [
    moves.sway({ depth: 104, swing: 0, speed: 55 }),
    guns.summon(drone.name, { interval: [4, 2.4], cap: [1, 3], stock: 30 }),
    exhaust,
  ],
});
