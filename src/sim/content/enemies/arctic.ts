/** What sails among the ice, hides under it or breaks off it. */
import { behaviour, enemy, guns, minds, on, perTick, pxPerSecond, WIDTH, when } from "../../ai/index.ts";
import { missile } from "./hazards.ts";
import { armour, carriedTo } from "./triggers.ts";

export const icebreaker = enemy({
  name: "icebreaker",
  thinks: "Leads the convoy through the ice, and covers it with broad fans.",
  beat: "Work up the line of barges to reach it.",
  layer: "water",
  hp: [130, 200],
  size: [26, 56],
  points: 1000,
  stay: 40,
  mind: minds.turret(
    guns.fan({ bullets: [3, 6], spacing: 20, windUp: 0.5, meanDelay: [2.8, 1.5], bulletSpeed: [65, 125] }),
  ),
});

export const barge = enemy({
  name: "barge",
  thinks: "Goes where it is towed, with one light gun among the crates.",
  beat: "Sink one, and those behind it are cut adrift.",
  role: "fodder",
  layer: "water",
  hp: [36, 60],
  size: [20, 32],
  points: 250,
  stay: 40,
  mind: minds.turret(guns.single({ meanDelay: [5, 2.2], bulletSpeed: [70, 135], accuracy: [0.5, 0.9] })),
});

export const submarine = enemy({
  name: "submarine",
  thinks: "A shadow under the ice, where shots glance off. It bursts through, and fires.",
  beat: "Be under the cracks (!) when they spread.",
  // It is held fast in the ice, so it leaves no wake and needs no open water.
  layer: "land",
  hp: [32, 56],
  size: [18, 48],
  points: 450,
  stay: 30,
  mind: {
    states: {
      lurk: { does: [armour()], exits: [on(carriedTo({ depth: 50 }), "rise")] },
      rise: { tell: "alert", does: [armour()], exits: [on(when.after({ seconds: 0.9 }), "fight")] },
      fight: {
        does: [
          guns.ring({ bullets: [6, 14], windUp: 0.4, meanDelay: [3.2, 2], bulletSpeed: [55, 100] }),
          guns.summon(missile.name, { interval: [3.5, 2], cap: 1 }),
        ],
      },
    },
  },
});

const slide = behaviour({
  name: "slide",
  about: "Slides towards the middle of the screen.",
  parameters: { speed: pxPerSecond(30, "Speed") },
  update(self, _world, { speed }) {
    self.vx = (self.route.x < WIDTH / 2 ? 1 : -1) * perTick(speed);
  },
});

export const berg = enemy({
  name: "berg",
  title: "Iceberg",
  thinks: "Cracks (!), breaks off the glacier and slides across the fjord. It is tall enough to hit.",
  beat: "Shoot it to pieces, or pass behind it.",
  role: "obstacle",
  layer: "water",
  hp: 55,
  size: [30, 32],
  points: 200,
  stay: 30,
  mind: {
    states: {
      cling: { exits: [on(carriedTo({ depth: 50 }), "crack")] },
      crack: { tell: "alert", exits: [on(when.after({ seconds: 0.9 }), "calve")] },
      calve: { does: [slide({ speed: [22, 36] })] },
    },
  },
});

export const radome = enemy({
  // Translators: A radar dome.
  name: "radome",
  thinks: "It listens for you, and tells the fleet.",
  beat: "Crack every dome at the station.",
  role: "scenery",
  layer: "land",
  hp: 22,
  size: [20, 20],
  points: 150,
  mind: { states: { stand: {} } },
});
