/** Large aircraft, and those that carry something. */

import { enemy, guns, moves, on, when } from "../../ai/index.ts";
import { POD } from "./ammunition.ts";
import { drone, mine } from "./hazards.ts";
import { scriptedFan } from "./scripted-fan.ts";

export const bomber = enemy({
  name: "bomber",
  thinks: "Holds its course and throws pods, which burst into rings.",
  beat: "Hang back, where the rings have opened out.",
  hp: [60, 100],
  size: [42, 24],
  points: 500,
  stay: 20,
  mind: {
    states: {
      fly: {
        does: [
          moves.pattern({ speed: 36 }),
          scriptedFan(POD, {
            bullets: [1, 2],
            spacing: 60,
            meanDelay: [3, 1.8],
            bulletSpeed: [60, 110],
            accuracy: [0.6, 0.9],
          }),
        ],
      },
    },
  },
});

export const courier = enemy({
  name: "courier",
  thinks: "Carries a supply, and steps away from you on each axis.",
  beat: "Herd it to the side. It has to break out across your guns.",
  hp: [14, 20],
  size: [24, 20],
  points: 300,
  cargo: "needed",
  stay: 11,
  mind: {
    habits: [moves.avoid()],
    states: {
      stray: {
        does: [moves.keepDepth({ depth: 150, speed: 110, drift: 0 })],
        exits: [on(when.after({ seconds: 1.4 }), "run")],
      },
      run: { tell: "flee", does: [moves.axisFlee({ speed: [40, 70], comfort: 330 })] },
    },
  },
});

export const carrier = enemy({
  // Translators: An airship that launches drones. The ship is the Flattop.
  name: "carrier",
  thinks: "Launches drones, a few at a time.",
  beat: "The drones never stop until it does. Go for the airship.",
  hp: [160, 250],
  size: [32, 58],
  points: 900,
  stay: 16,
  mind: {
    states: {
      launch: {
        does: [
          moves.sway({ depth: 70, swing: 20, speed: 50 }),
          guns.summon(drone.name, { interval: [1.6, 0.7], cap: [2, 5] }),
          guns.ring({ bullets: [8, 20], meanDelay: [4.5, 2], bulletSpeed: [55, 100] }),
        ],
      },
    },
  },
});

export const minelayer = enemy({
  name: "minelayer",
  thinks: "Mines the lanes nearest you, but always leaves a gap.",
  beat: "Shoot it while it waits over a lane.",
  hp: [90, 140],
  size: [38, 24],
  points: 550,
  mind: {
    states: {
      lay: { does: [moves.dropMines(mine.name, { load: [4, 9], interval: [0.8, 0.4], speed: [70, 120] })] },
    },
  },
});

export const freighter = enemy({
  name: "freighter",
  thinks: "Drops supplies where you can only just reach them.",
  beat: "Shoot it down, and the rest of its load falls at once.",
  hp: 90,
  size: [44, 28],
  points: 400,
  mind: { states: { deliver: { does: [moves.dropSupplies({ load: 2, interval: 2, speed: 60 })] } } },
});
