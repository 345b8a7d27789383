/** The elite stalker. It tests the player with a false strike, and strikes in earnest only when that is ignored. */
import { enemy, guns, moves, on, traits, when } from "../../../ai/index.ts";
import { inReachOfPrey, STALKER_BODY, STALKER_STATES, watched } from "../thinkers/stalker.ts";

export const prowler = enemy({
  ...STALKER_BODY,
  name: "prowler",
  thinks: "An elite stalker. Its first cry (!) is a bluff, and it shoots whoever turns on it then.",
  beat: "Ignore the first cry. Turn on it when the brackets show.",
  points: 550,
  stay: 14,
  mind: {
    habits: [moves.avoid()],
    states: {
      ...STALKER_STATES,
      stalk: { ...STALKER_STATES.stalk, exits: [on(watched(), "brace"), on(inReachOfPrey(), "bluff")] },
      bluff: {
        tell: "alert",
        does: [moves.facePlayer(), traits.guard({ endurance: 10 })],
        exits: [on(watched(), "riposte"), on(when.after({ seconds: 1.1 }), "strike")],
      },
      riposte: {
        does: [
          traits.guard({ endurance: 10 }),
          guns.fan({
            bullets: 5,
            spacing: 14,
            windUp: 0.45,
            meanDelay: 0.6,
            deviation: 0,
            bulletSpeed: [100, 150],
            bullet: "dart",
          }),
        ],
        exits: [on(when.after({ seconds: 0.8 }), "stalk")],
      },
    },
  },
});
