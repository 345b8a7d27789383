import { after, playerWithin } from "../../../src/sim/ai/conditions.ts";
import { fan } from "../../../src/sim/ai/guns/volleys.ts";
import { on } from "../../../src/sim/ai/mind.ts";
import { flee } from "../../../src/sim/ai/movement/flee.ts";
import { tracker } from "../../../src/sim/ai/movement/tracker.ts";
import { enemy } from "../../../src/sim/enemies/kind.ts";

// Shown in docs/ai.md:
export const wasp = enemy({
  name: "wasp",
  thinks: "Darts up to you, stings once and flees.",
  beat: "Shoot it on the way in, or sidestep when it stops.",
  hp: [8, 14],
  size: [18, 18],
  points: 250,
  mind: {
    states: {
      close: { does: [tracker({ speed: [80, 140] })], exits: [on(playerWithin({ trigger: 120 }), "sting")] },
      sting: {
        does: [fan({ bullets: [3, 5], windUp: 0.6, meanDelay: 0.6, deviation: 0 })],
        exits: [on(after({ seconds: 1 }), "flee")],
      },
      flee: { tell: "flee", does: [flee()] },
    },
  },
});
