/** What the ground, or the sea, carries down the screen. The player flies over these. */
import { enemy, guns, minds } from "../../ai/index.ts";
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

export const destroyer = enemy({
  name: "destroyer",
  thinks: "Glows, then lays a wall of fire with one gap.",
  beat: "Find the gap early: it is never far from you.",
  layer: "water",
  hp: [110, 170],
  size: [22, 56],
  points: 800,
  mind: minds.turret(
    guns.wall({ meanDelay: [4.5, 2.6], gap: [84, 50], stray: [30, 70], bulletSpeed: [55, 95] }),
  ),
});
