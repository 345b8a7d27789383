import { enemy, guns, moves, on, when } from "softkey-squadron/ai";

// Shown in the docs:
export const wasp = enemy({
  name: "wasp",
  thinks: "Darts up to you, stings once and flees.",
  beat: "Shoot it on the way in, or sidestep when it stops.",
  hp: [8, 14],
  size: [18, 18],
  points: 250,
  mind: {
    states: {
      close: {
        does: [moves.tracker({ speed: [80, 140] })],
        exits: [on(when.playerWithin({ trigger: 120 }), "sting")],
      },
      sting: {
        does: [guns.fan({ bullets: [3, 5], windUp: 0.6, meanDelay: 0.6, deviation: 0 })],
        exits: [on(when.after({ seconds: 1 }), "flee")],
      },
      flee: { tell: "flee", does: [moves.flee()] },
    },
  },
});
