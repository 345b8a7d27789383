/** What stands in the city's streets, or drives on its expressway. */
import {
  bearing,
  condition,
  cos,
  enemy,
  guns,
  minds,
  moves,
  on,
  sensesOf,
  traits,
  when,
} from "../../ai/index.ts";

const outOfBeam = condition({
  name: "outOfBeam",
  about: "The player has slipped out of its narrow field of view.",
  update: (self, { player }) => cos(bearing(self, player) - self.aim) < cos(1.3 * sensesOf(self).view),
});

export const spotter = enemy({
  name: "spotter",
  title: "Searchlight",
  thinks: "Sweeps the sky. While it holds you in its beam (!), its flak does not stop.",
  beat: "It turns slowly. Dart across the beam, and it loses you (?).",
  layer: "land",
  hp: [50, 75],
  size: [20, 20],
  points: 300,
  stay: 30,
  mind: {
    habits: [traits.senses({ sight: 250, view: 10 })],
    states: {
      sweep: {
        does: [moves.lookRound({ sweep: 50, period: [5, 3.5] })],
        exits: [on(when.seesPlayer(), "hold")],
      },
      hold: {
        tell: "alert",
        engaged: true,
        does: [
          moves.watchPlayer({ traverse: [12, 26] }),
          guns.burst({ beats: [2, 3], meanDelay: [1.4, 0.7], deviation: 0.1, bulletSpeed: [85, 160] }),
        ],
        exits: [on(outOfBeam(), "lost"), on(when.losesPlayer(), "lost")],
      },
      lost: { tell: "lost", exits: [on(when.after({ seconds: 1 }), "sweep")] },
    },
  },
});

export const outrider = enemy({
  // Translators: An armoured car that escorts a convoy.
  name: "outrider",
  thinks: "An armoured car that keeps its lane and fires over its tail.",
  beat: "Wait until it is beside a fuel truck.",
  role: "fodder",
  layer: "land",
  hp: [20, 32],
  size: [12, 20],
  points: 150,
  mind: minds.turret(guns.single({ meanDelay: [4.5, 1.8], bulletSpeed: [75, 145], accuracy: [0.5, 0.9] })),
});

export const bowser = enemy({
  name: "bowser",
  title: "Fuel truck",
  thinks: "Hauls fuel, and has no gun.",
  beat: "It takes the traffic round it along when it goes.",
  role: "fodder",
  layer: "land",
  hp: [24, 36],
  size: [12, 30],
  points: 150,
  blast: 34,
  mind: { states: { drive: {} } },
});

export const limousine = enemy({
  name: "limousine",
  title: "Staff car",
  thinks: "The general is leaving town, behind armour and a tail gun.",
  beat: "Follow the bends, and stay on its tail.",
  layer: "land",
  hp: [100, 150],
  size: [14, 32],
  points: 900,
  stay: 30,
  mind: {
    states: {
      cruise: { exits: [on(when.healthBelow({ threshold: 0.95 }), "run")] },
      run: {
        tell: "flee",
        does: [guns.fan({ bullets: [2, 4], spacing: 24, meanDelay: [2, 1.1], bulletSpeed: [75, 135] })],
      },
    },
  },
});

export const skyscraper = enemy({
  name: "skyscraper",
  thinks: "It reaches up to your height, and stops your shots.",
  beat: "Fly round the white towers. The dark ones are far below.",
  role: "obstacle",
  layer: "land",
  armoured: true,
  hp: 1,
  size: [40, 46],
  mind: { states: { stand: {} } },
});

export const billboard = enemy({
  name: "billboard",
  thinks: "The Overlord's eye, in lights.",
  beat: "Put it out.",
  role: "scenery",
  layer: "land",
  hp: 8,
  size: [28, 16],
  points: 150,
  mind: { states: { stand: {} } },
});
