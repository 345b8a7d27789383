import {
  type Behaviour,
  condition,
  type Enemy,
  enemy,
  guns,
  moves,
  on,
  type StateMachineDefinition,
  traits,
  when,
} from "../../../ai/index.ts";
import { outwitting } from "../../outwitting.ts";
import { showing } from "./signs.ts";

// Translators: The dodger was shot while it had no dodges left.
const CAUGHT = outwitting("caught", "Caught tired");

/** It dives to this height before it dodges, so that the dodge is seen. */
const CEILING = 76;

const isSlippery = ({ y, tell }: Enemy): boolean => y < CEILING || tell === "dodge";

const winded = condition({
  name: "winded",
  about: "It has no dodges left.",
  update: ({ tell, stateAge }) => tell === "tired" && stateAge > 2,
});

export const DODGER_BODY = { hp: [10, 16], size: [22, 20], stay: 11 } as const;

/** `tricks` run after the rest, for as long as it has dodges left. */
export const dodgerMind = (...tricks: Behaviour[]): StateMachineDefinition => ({
  states: {
    duel: {
      does: [
        moves.keepDepth({ depth: 140, speed: 130 }),
        moves.dodge({
          stamina: [2.6, 3],
          warning: [0.4, 0.3],
          sidestep: 62,
          dodgeSpeed: 260,
          cooldown: 0,
          recovery: 0.1,
          ceiling: CEILING,
        }),
        traits.guard({ endurance: 10 }, isSlippery),
        guns.burst({
          beats: [1, 4],
          meanDelay: [2.8, 1.1],
          bulletSpeed: [80, 165],
          accuracy: [0.6, 0.92],
          bullet: "dart",
        }),
        ...tricks,
      ],
      exits: [on(winded(), "tired")],
    },
    tired: {
      does: [moves.fall({ speed: 16 }), showing("tired"), traits.bounty(CAUGHT)],
      exits: [on(when.after({ seconds: [1.8, 1.3] }), "duel")],
    },
  },
});

export const dodger = enemy({
  ...DODGER_BODY,
  name: "dodger",
  thinks: "Sees your shots coming, and sidesteps to where its ghost shows. It soon tires.",
  beat: "Fly to the ghost as it banks, and be under it when it tires.",
  points: 350,
  mind: dodgerMind(),
});
