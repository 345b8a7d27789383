/** Three ready-made minds, from simple to cunning. */
import { checkFields } from "../../validation.ts";
import type { Behaviour, Values } from "../behaviour.ts";
import { after, byChance } from "../conditions.ts";
import { on, type StateMachineDefinition } from "../mind.ts";
import { avoid } from "../movement/avoid.ts";
import { facePlayer, lookRound, watchPlayer } from "../movement/gaze.ts";
import type { Scaled } from "../parameter.ts";
import { inAttackRange, losesPlayer, outOfAttackRange, seesPlayer, senses, tires } from "../senses.ts";

type Senses = Values<"sight" | "attackRange" | "view" | "aggression">;

/** Low: turns to the player and keeps firing. */
export const turretMind = (...guns: Behaviour[]): StateMachineDefinition => ({
  states: { guard: { does: [watchPlayer(), ...guns] } },
});

interface Patroller {
  senses: Senses;
  route: Behaviour;
  gun: Behaviour;
  /** Attacks a second while the player is in range. */
  eagerness: Scaled;
}

/** Middle: follows its route. With the player in attack range it stops, and attacks by chance. */
export function patrollerMind(given: Patroller): StateMachineDefinition {
  checkFields("minds.patroller", given, ["route", "gun"], ["senses", "eagerness"]);
  const { route, gun, eagerness, ...traits } = given;
  return {
    habits: [senses(traits.senses)],
    states: {
      patrol: { does: [route], exits: [on(inAttackRange(), "hold")] },
      hold: {
        tell: "alert",
        exits: [on(outOfAttackRange(), "patrol"), on(byChance({ rate: eagerness }), "attack")],
      },
      attack: { engaged: true, does: [gun], exits: [on(after({ seconds: 1.2 }), "hold")] },
    },
  };
}

interface Hunter {
  senses: Senses;
  /** What it does on patrol, in the chase and when it attacks. */
  patrol: Behaviour[];
  chase: Behaviour[];
  attack: Behaviour[];
  attackSeconds?: number;
  habits?: Behaviour[];
}

/** High: patrols and looks round, chases on sight, attacks when near, and can be shaken off while it pauses. */
export function hunterMind(given: Hunter): StateMachineDefinition {
  checkFields("minds.hunter", given, ["patrol", "chase", "attack"], ["senses", "attackSeconds", "habits"]);
  const { patrol, chase, attack, attackSeconds = 1, ...traits } = given;
  return {
    habits: [senses(traits.senses), avoid(), ...(traits.habits ?? [])],
    states: {
      patrol: { does: patrol, exits: [on(seesPlayer(), "chase"), on(after({ seconds: 2.6 }), "look")] },
      look: {
        does: [lookRound()],
        exits: [on(seesPlayer(), "chase"), on(after({ seconds: 1.2 }), "patrol")],
      },
      chase: {
        tell: "alert",
        engaged: true,
        does: [...chase, watchPlayer()],
        exits: [on(inAttackRange(), "hold"), on(tires(), "pause")],
      },
      pause: { exits: [on(losesPlayer(), "lost"), on(after({ seconds: 1 }), "chase")] },
      hold: {
        does: [facePlayer()],
        exits: [on(outOfAttackRange(), "pause"), on(byChance({ rate: [2, 5] }), "attack")],
      },
      attack: {
        engaged: true,
        does: [facePlayer(), ...attack],
        exits: [on(after({ seconds: attackSeconds }), "hold")],
      },
      lost: { tell: "lost", does: [lookRound()], exits: [on(after({ seconds: 1.2 }), "patrol")] },
    },
  };
}
