/** The supply line of stage 2: its trucks, its bridge and its armoured train. */
import { enemy, guns, minds } from "../../ai/index.ts";

export const truck = enemy({
  name: "truck",
  thinks: "Unarmed. It keeps to the road, nose to tail with the rest.",
  beat: "Follow the road, and rake the whole file.",
  role: "fodder",
  layer: "land",
  hp: [5, 8],
  size: [12, 18],
  points: 70,
  mind: { states: { drive: {} } },
});

export const span = enemy({
  name: "span",
  title: "Bridge span",
  thinks: "It carries the convoys over the river.",
  beat: "Break one span. The rest follow, with all that is on them.",
  role: "scenery",
  layer: "land",
  hp: 130,
  size: [22, 22],
  points: 200,
  blast: 23,
  mind: { states: { stand: {} } },
});

export const locomotive = enemy({
  name: "locomotive",
  thinks: "Hauls its train at full steam, and fires back along it.",
  beat: "Work up the train from the last car, and follow the bends of the track.",
  layer: "land",
  hp: [130, 190],
  size: [20, 48],
  points: 1200,
  trail: "vapour",
  mind: minds.turret(
    guns.fan({ bullets: [3, 5], spacing: [24, 16], meanDelay: [2.6, 1.4], bulletSpeed: [70, 130] }),
  ),
});

export const guncar = enemy({
  name: "guncar",
  title: "Gun car",
  thinks: "Turns its gun on you. Cut off from its engine, it rolls to a halt.",
  beat: "Sidestep each burst, then get back over the track.",
  layer: "land",
  hp: [40, 60],
  size: [18, 34],
  points: 300,
  mind: minds.turret(
    guns.burst({ beats: [1, 3], meanDelay: [3, 1.5], bulletSpeed: [70, 140], accuracy: [0.7, 0.95] }),
  ),
});

export const tankcar = enemy({
  name: "tankcar",
  title: "Tank car",
  thinks: "Unarmed, and full of fuel.",
  beat: "Burst it, and it takes the cars on each side with it.",
  layer: "land",
  hp: [24, 34],
  size: [18, 34],
  points: 200,
  blast: 62,
  mind: { states: { roll: {} } },
});
