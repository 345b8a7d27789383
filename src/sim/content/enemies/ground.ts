/** What the ground, or the sea, carries down the screen. The player flies over these. */
import { condition, enemy, guns, minds, moves, on, when } from "../../ai/index.ts";
import { missile } from "./hazards.ts";

export const turret = enemy({
  name: "turret",
  thinks: "Turns to face you and keeps firing.",
  beat: "It cannot move. Keep moving yourself.",
  layer: "land",
  hp: [18, 30],
  size: [22, 22],
  points: 200,
  mind: minds.turret(
    guns.burst({ beats: [1, 4], meanDelay: [2.8, 1.2], bulletSpeed: [70, 145], accuracy: [0.7, 0.97] }),
  ),
});

export const launcher = enemy({
  // Translators: A missile launcher on the ground.
  name: "launcher",
  thinks: "Sends up homing missiles.",
  beat: "Attack it head on, and your fire meets the missiles too.",
  layer: "land",
  hp: [34, 54],
  size: [24, 24],
  points: 300,
  mind: minds.turret(guns.summon(missile.name, { interval: [3, 1.2], cap: [1, 3] })),
});

export const tank = enemy({
  // Translators: The armoured vehicle.
  name: "tank",
  thinks: "Stops, rolls to the edge of its ground, turns and rolls back.",
  beat: "Catch it while it stops or turns.",
  layer: "land",
  hp: [24, 40],
  size: [20, 20],
  points: 220,
  mind: minds.wanderer({
    speed: 20,
    gun: guns.single({ bullet: "large", meanDelay: [3, 1], bulletSpeed: [75, 150], accuracy: [0.65, 0.95] }),
  }),
});

export const gunboat = enemy({
  name: "gunboat",
  thinks: "Potters about its patch of water, firing in pairs.",
  beat: "The pair passes either side of where you were.",
  layer: "water",
  hp: [16, 28],
  size: [20, 24],
  points: 220,
  mind: minds.wanderer({
    speed: 24,
    gun: guns.fan({
      bullets: [2, 3],
      spacing: [20, 12],
      meanDelay: [3.4, 1.3],
      bulletSpeed: [65, 135],
      accuracy: [0.7, 0.9],
    }),
  }),
});

const inView = condition({
  name: "inView",
  about: "It has come out from under the score.",
  update: (self) => self.y > 24,
});

export const destroyer = enemy({
  // Translators: A warship.
  name: "destroyer",
  thinks: "Draws a line at you and burns it, then lays walls with one gap.",
  beat: "Step off the line. Then find each gap early.",
  layer: "water",
  hp: [110, 170],
  size: [22, 56],
  points: 800,
  mind: {
    states: {
      approach: { does: [moves.watchPlayer()], exits: [on(inView(), "burn")] },
      // The beam comes before the walls, as it could close a wall's gap.
      burn: {
        does: [guns.beam({ once: true, aim: "player", windUp: [1.1, 0.8], duration: 0.7 })],
        exits: [on(when.after({ seconds: [2, 1.7] }), "guard")],
      },
      guard: {
        does: [
          moves.watchPlayer(),
          guns.wall({ meanDelay: [4.5, 2.6], gap: [84, 50], stray: [30, 70], bulletSpeed: [55, 95] }),
        ],
      },
    },
  },
});
