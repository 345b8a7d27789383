import { ticks } from "../../field.ts";
import { best } from "../../math/lists.ts";
import { roll } from "../../math/random.ts";
import { lerp } from "../../math/scalar.ts";
import type { Enemy, World } from "../../world.ts";
import { type Behaviour, behaviour, type Condition, type Values } from "../behaviour.ts";
import { type Exit, on, type State } from "../mind.ts";
import { seconds, share } from "../parameter.ts";
import { parentOf } from "../steering.ts";

export interface Tactic {
  /** How well it suits the situation, from 0 to 1. */
  score(self: Enemy, world: World): number;
  does: Behaviour[];
}

/** The tactic in use keeps this share of its score, so that a close second gets its turn. */
const STALE = 0.6;

export const chooseTactic = (
  tactics: Record<string, Tactic>,
  values?: Values<"rethink" | "whim">,
): Behaviour =>
  behaviour({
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
        memory.scores[name] = lerp(score(self, world), roll(world), whim) * (name === self.order ? STALE : 1);
      }
      self.order = best(Object.keys(tactics), (name) => memory.scores[name] ?? 0) ?? null;
      memory.wait = ticks(rethink);
    },
    inspect: (_self, _params, { scores }) => ({ tactics: scores }),
  })(values);

export const ordered = (order: string): Condition =>
  behaviour({
    name: "ordered",
    about: "It, or its leader, has given this order.",
    parameters: {},
    update: (self, world) => (self.order ?? parentOf(self, world)?.order) === order,
  })();

/** An `arrive` state, then a state for each tactic. Each is left when another is ordered, or by `escapes`. */
export function tacticStates(
  arrive: Behaviour[],
  tactics: Record<string, Pick<State, "does" | "tell">>,
  escapes: Exit[] = [],
): Record<string, State> {
  const exitsFrom = (state: string): Exit[] => [
    ...escapes,
    ...Object.keys(tactics).flatMap((name) => (name === state ? [] : [on(ordered(name), name)])),
  ];
  const states = Object.entries({ arrive: { does: arrive }, ...tactics });
  return Object.fromEntries(states.map(([name, state]) => [name, { ...state, exits: exitsFrom(name) }]));
}

/** The states of an enemy that gives the orders: it shows each one as it gives it. */
export const commanderStates = (
  arrive: Behaviour[],
  tactics: Record<string, Tactic>,
): Record<string, State> =>
  tacticStates(
    arrive,
    Object.fromEntries(Object.entries(tactics).map(([name, { does }]) => [name, { tell: "order", does }])),
  );
