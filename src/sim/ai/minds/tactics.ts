import { ticks } from "../../field.ts";
import { best } from "../../math/lists.ts";
import { random } from "../../math/random.ts";
import { lerp } from "../../math/scalar.ts";
import { checkFields } from "../../validation.ts";
import type { Enemy, World } from "../../world.ts";
import { type Behaviour, behaviour, type Condition, condition, type Values } from "../behaviour.ts";
import { type Exit, on, type State, type StateMachineDefinition } from "../mind.ts";
import { giveOrder, orderFor, orderOf } from "../orders.ts";
import { seconds, share } from "../parameter.ts";

export interface Tactic {
  /** How well it suits the situation, from 0 to 1. */
  score(self: Enemy, world: World): number;
  does: Behaviour[];
}

/** The tactic in use keeps this share of its score, so that a close second gets its turn. */
const REPEAT_PENALTY = 0.6;

function checkTactics(caller: string, tactics: Record<string, Tactic>): void {
  for (const [name, tactic] of Object.entries(tactics))
    checkFields(`${caller}.${name}`, tactic, [], ["score", "does"]);
}

export function chooseTactic(
  tactics: Record<string, Tactic>,
  values?: Values<"rethink" | "whim">,
): Behaviour {
  checkTactics("traits.tactics", tactics);
  return behaviour({
    name: "tactics",
    about: "Scores each of its tactics against the situation and orders the best, with some chance mixed in.",
    parameters: {
      rethink: seconds(3.5, "The time between choices", { min: 1 }),
      whim: share(0.2, "How much of each score is chance"),
    },
    enter: () => ({ wait: ticks(1), scores: {} as Record<string, number> }),
    update(self, world, { rethink, whim }, memory) {
      if (!self.entered || --memory.wait > 0) return;
      for (const [name, { score }] of Object.entries(tactics)) {
        memory.scores[name] =
          lerp(score(self, world), random(world), whim) *
          (name === orderOf(self, world) ? REPEAT_PENALTY : 1);
      }
      giveOrder(self, world, best(Object.keys(tactics), (name) => memory.scores[name] ?? 0) ?? null);
      memory.wait = ticks(rethink);
    },
    inspect: (_self, _params, { scores }) => ({ tactics: scores }),
  })(values);
}

export const ordered = (order: string): Condition =>
  condition({
    name: "ordered",
    about: "It, or its leader, has given this order.",
    update: (self, world) => orderFor(self, world) === order,
  })();

interface Follower {
  /** What it does until the first order. */
  arrive: Behaviour[];
  /** A state for each order. */
  tactics: Record<string, Pick<State, "does" | "tell">>;
  /** Ways out of every one of these states, tried before the orders. */
  exits?: Exit[];
}

/** Starts in `arrive`, then goes to the state of whichever tactic it or its leader has ordered. */
export function followerMind(given: Follower): StateMachineDefinition {
  checkFields("minds.follower", given, ["arrive", "tactics"], ["exits"]);
  const { arrive, tactics, exits = [] } = given;
  const exitsFrom = (state: string): Exit[] => [
    ...exits,
    ...Object.keys(tactics).flatMap((name) => (name === state ? [] : [on(ordered(name), name)])),
  ];
  const states = Object.entries({ arrive: { does: arrive }, ...tactics });
  return {
    states: Object.fromEntries(states.map(([name, state]) => [name, { ...state, exits: exitsFrom(name) }])),
  };
}

/** As a follower, but it shows each order as it gives it. Add `traits.tactics` to its habits to choose them. */
export function commanderMind(given: {
  arrive: Behaviour[];
  tactics: Record<string, Tactic>;
}): StateMachineDefinition {
  checkFields("minds.commander", given, ["arrive", "tactics"]);
  const { arrive, tactics } = given;
  checkTactics("minds.commander.tactics", tactics);
  return followerMind({
    arrive,
    tactics: Object.fromEntries(
      Object.entries(tactics).map(([name, { does }]) => [name, { tell: "order", does }]),
    ),
  });
}
