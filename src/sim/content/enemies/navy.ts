/** What lies in the harbour and on the airstrip of stage 1, and the fleet that has already sailed. */
import { enemy, guns } from "../../ai/index.ts";
import { gull } from "./fodder.ts";

export const tanker = enemy({
  // Translators: A ship.
  name: "tanker",
  thinks: "It lies at its berth, full of fuel.",
  beat: "Burst the tanks on the quay beside it.",
  role: "scenery",
  layer: "water",
  hp: 60,
  size: [20, 62],
  points: 400,
  blast: 50,
  mind: { states: { moored: {} } },
});

export const parked = enemy({
  name: "parked",
  title: "Parked plane",
  thinks: "It waits for its pilot.",
  beat: "They stand too close. One sets off the row.",
  role: "scenery",
  layer: "land",
  hp: 8,
  size: [20, 16],
  points: 80,
  blast: 28,
  mind: { states: { stand: {} } },
});

export const flattop = enemy({
  // Translators: Slang for an aircraft carrier.
  name: "flattop",
  thinks: "Runs for open sea, and sends plane after plane down its deck.",
  beat: "Sit astern. Its planes take off into your fire.",
  layer: "water",
  hp: [140, 200],
  size: [40, 104],
  points: 1500,
  mind: {
    states: {
      launch: {
        does: [
          guns.summon(gull.name, { interval: [0.7, 0.5], cap: 8, stock: 30 }),
          guns.fan({ bullets: [3, 5], spacing: [26, 18], meanDelay: [3.6, 1.8], bulletSpeed: [60, 115] }),
        ],
      },
    },
  },
});
