/** Small aircraft that attack. */
import { enemy, guns, minds, moves, on, when } from "../../ai/index.ts";

export const gnat = enemy({
  // Translators: A tiny plane, named after the insect.
  name: "gnat",
  thinks: "Unarmed, and falls straight. The red ones slide towards you to ram.",
  beat: "Let a red one line itself up with your guns.",
  role: "fodder",
  hp: [1, 3],
  size: [16, 16],
  points: 50,
  mind: {
    states: {
      fly: { does: [moves.pattern({ speed: [75, 135] }), moves.flaggedChase({ slide: [40, 105] })] },
    },
  },
});

export const scout = enemy({
  name: "scout",
  thinks: "Flies its pattern whatever you do, and takes pot shots.",
  beat: "Read the pattern, and shoot the whole formation for a bonus.",
  role: "fodder",
  hp: [3, 7],
  size: [20, 18],
  points: 100,
  mind: {
    habits: [
      guns.single({
        meanDelay: [5.5, 1.2],
        deviation: [1.2, 0.3],
        bulletSpeed: [70, 150],
        accuracy: [0.4, 0.85],
      }),
    ],
    states: { fly: { does: [moves.pattern({ speed: [65, 100] }), moves.flaggedChase({ slide: [35, 85] })] } },
  },
});

export const interceptor = enemy({
  name: "interceptor",
  thinks: "Locks on to where you are going to be, then dashes there.",
  beat: "Feint one way, then turn back as it dashes.",
  hp: [20, 32],
  size: [22, 22],
  points: 300,
  mind: {
    states: {
      approach: {
        does: [moves.sway({ depth: 50, swing: 0, speed: 130 })],
        exits: [on(when.arrived(), "lock")],
      },
      lock: {
        does: [moves.lockOn({ speed: [130, 220] })],
        exits: [on(when.after({ seconds: [1, 0.55] }), "dash")],
      },
      dash: {
        does: [moves.intercept({ speed: [130, 220], commit: [170, 110] })],
        exits: [on(when.after({ seconds: 2 }), "away")],
      },
      away: { does: [moves.coast({ speed: [130, 220] })] },
    },
  },
});

export const sniper = enemy({
  name: "sniper",
  thinks: "Glows, then fires at where you are going to be.",
  beat: "Change direction after the glow.",
  hp: [28, 44],
  size: [18, 28],
  points: 350,
  stay: 11,
  mind: {
    states: {
      snipe: {
        does: [
          moves.sway({ depth: 52, swing: 14, speed: 70 }),
          guns.burst({
            aim: "leading",
            bullet: "dart",
            beats: [1, 4],
            beatDelay: 0.08,
            windUp: 0.5,
            meanDelay: [3, 1.2],
            bulletSpeed: [110, 210],
          }),
        ],
      },
    },
  },
});

export const patroller = enemy({
  name: "patroller",
  thinks: "Flies its beat. Come close and it stops, and may open fire.",
  beat: "Stay out of range, and shoot it as it crosses.",
  hp: [48, 76],
  size: [28, 22],
  points: 350,
  mind: minds.patroller({
    senses: { attackRange: [150, 230] },
    route: moves.patrol({ speed: [55, 80], depth: 80, height: 110 }),
    gun: guns.fan({
      bullets: [2, 5],
      spacing: 14,
      meanDelay: [1.3, 0.6],
      deviation: 0.1,
      bulletSpeed: [75, 140],
      accuracy: [0.6, 0.9],
    }),
    eagerness: [0.6, 2.5],
  }),
});
