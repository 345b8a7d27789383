/** Things that others launch or drop, and obstacles. */
import { enemy, moves, on, when } from "../../ai/index.ts";

export const missile = enemy({
  name: "missile",
  thinks: "Homes in, but turns slowly, reacts late and runs out of fuel.",
  beat: "Shoot it, or sidestep at the last moment.",
  role: "fodder",
  hp: [2, 5],
  size: [12, 12],
  points: 30,
  trail: "vapour",
  mind: {
    states: {
      home: {
        does: [
          moves.imperfectTracker({
            speed: [70, 135],
            turnRate: [60, 120],
            reaction: [0.5, 0.15],
            noise: [18, 5],
            fuel: [1.6, 2.2],
          }),
        ],
      },
    },
  },
});

export const drone = enemy({
  name: "drone",
  thinks: "Flies straight at you, round whatever is in the way, until its battery is flat.",
  beat: "Back away in a straight line, firing.",
  role: "fodder",
  hp: [4, 7],
  size: [14, 14],
  points: 40,
  mind: {
    habits: [moves.avoid()],
    states: {
      chase: {
        does: [moves.tracker({ speed: [50, 100] })],
        exits: [on(when.after({ seconds: [4, 3] }), "spent")],
      },
      spent: { does: [moves.coast({ speed: [70, 110] })] },
    },
  },
});

export const mine = enemy({
  // Translators: The weapon.
  name: "mine",
  thinks: "Drifts until you come close, then creeps after you for a moment.",
  beat: "Take the gap, or shoot one open.",
  role: "fodder",
  hp: [10, 18],
  size: [14, 14],
  points: 40,
  mind: {
    states: {
      drift: {
        does: [moves.fall({ speed: 46 })],
        exits: [on(when.playerWithin({ trigger: [30, 42] }), "creep")],
      },
      creep: {
        tell: "alert",
        does: [moves.tracker({ speed: [20, 45] })],
        exits: [on(when.after({ seconds: 1.2 }), "spent")],
      },
      spent: { does: [moves.fall({ speed: 70 })] },
    },
  },
});

export const balloon = enemy({
  name: "balloon",
  title: "Barrage balloon",
  thinks: "It does not. It soaks up your shots, and the enemy flies round it.",
  beat: "Fly round it too.",
  role: "obstacle",
  hp: 110,
  size: [26, 32],
  points: 150,
  mind: { states: { drift: { does: [moves.fall({ speed: 40 })] } } },
});

export const spire = enemy({
  name: "spire",
  title: "Rock spire",
  thinks: "Solid rock. It stops your shots, but not theirs.",
  beat: "You cannot. Keep clear.",
  role: "obstacle",
  layer: "land",
  armoured: true,
  hp: 1,
  size: [26, 30],
  points: 150,
  mind: { states: { stand: {} } },
});
