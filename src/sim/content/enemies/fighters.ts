/** Small aircraft that attack. */
import { enemy, formerly, guns, minds, moves, on, when } from "../../ai/index.ts";
import { CRESCENT, ORB, STAR } from "./ammunition.ts";
import { scriptedFan } from "./scripted-fan.ts";

export const gnat = enemy({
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

export const dodger = enemy({
  name: "dodger",
  thinks: "Sees your shots coming, banks, and sidesteps. It soon tires.",
  beat: "Follow the way it banks. Finish it while it is tired, for a bonus.",
  hp: [10, 16],
  size: [22, 20],
  points: 350,
  stay: 11,
  mind: {
    habits: [moves.dodge({ stamina: [2, 3], warning: [0.2, 0.12] })],
    states: {
      duel: {
        does: [
          moves.keepDepth({ depth: 100, speed: 90 }),
          guns.burst({
            beats: [1, 4],
            meanDelay: [2.8, 1.1],
            bulletSpeed: [80, 165],
            accuracy: [0.6, 0.92],
            bullet: "dart",
          }),
        ],
      },
    },
  },
});

export const stalker = enemy({
  name: "stalker",
  thinks: "Steps after you, and fires crescents that curve in from both sides.",
  beat: "They meet where you were. Move, and shoot it before it is close.",
  hp: [30, 48],
  size: [22, 26],
  points: 300,
  stay: 11,
  mind: {
    habits: [moves.avoid()],
    states: {
      stalk: {
        does: [
          moves.axisChase({ speed: [34, 62], standOff: 110 }),
          scriptedFan(CRESCENT, {
            bullets: 2,
            spacing: 60,
            proximity: 0.7,
            meanDelay: [4.2, 1.9],
            bulletSpeed: [65, 120],
          }),
        ],
      },
    },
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

export const hunter = enemy({
  name: "hunter",
  thinks: "Chases on sight (!), and throws stars that hang, then dive. It can lose you (?).",
  beat: "Move once the stars dive, and break away while it pauses.",
  hp: [70, 105],
  size: [26, 24],
  points: 600,
  stay: 17,
  mind: minds.hunter({
    senses: { sight: 215, attackRange: 135, aggression: [0.25, 0.9] },
    patrol: [moves.patrol({ speed: [65, 95], depth: 64, height: 100 })],
    chase: [moves.tracker({ speed: [55, 95] })],
    attack: [
      formerly(
        "attack.burst",
        scriptedFan(STAR, {
          bullets: [2, 4],
          spacing: 50,
          meanDelay: [1.2, 0.8],
          deviation: 0.1,
          bulletSpeed: [80, 140],
        }),
      ),
    ],
  }),
});

export const raider = enemy({
  name: "raider",
  thinks: "Brave until it is hurt. Then it runs, to a medic if there is one.",
  beat: "Finish it as it runs, or shoot the medic first.",
  hp: [48, 72],
  size: [22, 20],
  points: 300,
  stay: 12,
  mind: minds.coward(
    moves.sway({ depth: 140, swing: 34, speed: 85 }),
    guns.fan({
      bullets: [2, 4],
      spacing: 12,
      meanDelay: [3, 1.2],
      bulletSpeed: [75, 140],
      accuracy: [0.5, 0.85],
    }),
  ),
});

export const wingmate = enemy({
  name: "wingmate",
  thinks: "Flies where its leader says.",
  beat: "Watch where it forms up: that is the next attack.",
  role: "fodder",
  hp: [12, 20],
  size: [18, 18],
  points: 150,
  stay: 30,
  mind: minds.wingmate({
    aimed: guns.single({ meanDelay: [3.2, 1.3], bulletSpeed: [70, 130], accuracy: [0.5, 0.85] }),
    straight: guns.burst({
      aim: "straight",
      meanDelay: [2, 0.9],
      bulletSpeed: [100, 170],
      accuracy: 0.9,
      bullet: "dart",
    }),
  }),
});

export const leader = enemy({
  name: "leader",
  title: "Squad leader",
  thinks: "Orders a pincer, a sweep, a screen or a retreat. Its orbs fire as they fly.",
  beat: "Shoot the leader, and the squad scatters.",
  hp: [130, 200],
  size: [30, 24],
  points: 1000,
  stay: 17,
  mind: minds.leader({
    wingmate: wingmate.name,
    escorts: [2, 6],
    habits: [
      scriptedFan(ORB, {
        bullets: 1,
        spacing: 40,
        meanDelay: [4.2, 2.6],
        bulletSpeed: [50, 70],
        accuracy: [0.6, 0.9],
      }),
    ],
  }),
});
