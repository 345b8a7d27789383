/** The state machine. A mind is shared by all enemies of a kind; an enemy holds its state's name and slots. */
import type { Enemy, Slot, Tell, World } from "../world.ts";
import type { Behaviour, Condition, Insight, Unit } from "./behaviour.ts";
import { settle } from "./parameter.ts";
import { showTell } from "./tell.ts";

export interface State {
  /** Shown on entering. */
  tell?: Tell;
  /** Run in order every tick, so a later one can bend what an earlier one set. */
  does?: Behaviour[];
  /** The first whose condition holds is taken. */
  exits?: Exit[];
}

export interface Exit {
  when: Condition;
  to: string;
}

export interface Blueprint {
  /** Behaviours that last for life. They run after the state's. */
  habits?: Behaviour[];
  /** The first is where it starts. */
  states: Record<string, State>;
}

/** A unit at its place in a mind. Its label, such as `chase.tracker`, prefixes its parameters' full names. */
export type Placed<Result = unknown> = Unit<Result> & { label: string };

export interface Mind {
  habits: Placed<void>[];
  states: Record<string, { tell?: Tell; does: Placed<void>[]; exits: (Placed<boolean> & { to: string })[] }>;
}

const TELL_SECONDS = 0.9;

export const on = (when: Condition, to: string): Exit => ({ when, to });

export function buildMind({ habits = [], states }: Blueprint): Mind {
  const built = Object.entries(states).map(([name, { tell, does = [], exits = [] }]) => {
    const stray = exits.find(({ to }) => !Object.hasOwn(states, to));
    if (stray) throw new Error(`State "${name}" leads to "${stray.to}", which is not a state`);
    const ways = exits.map(({ when, to }) => ({ ...when, to }));
    return [name, { tell, does: labelled(name, does), exits: labelled(name, ways) }] as const;
  });
  return { habits: labelled("always", habits), states: Object.fromEntries(built) };
}

function labelled<U extends Unit>(scope: string, units: U[]): (U & { label: string })[] {
  return units.map((unit, index) => {
    const twins = units.slice(0, index).filter(({ name }) => name === unit.name).length;
    return { ...unit, label: `${scope}.${unit.name}${twins ? twins + 1 : ""}` };
  });
}

export const unitsOf = ({ habits, states }: Mind): Placed[] => [
  ...habits,
  ...Object.values(states).flatMap(({ does, exits }) => [...does, ...exits]),
];

/** The names by which a wave can set one parameter, the most specific first. */
export const namesFor = (unit: Placed, parameter: string): string[] => [
  `${unit.label}.${parameter}`,
  `${unit.name}.${parameter}`,
  parameter,
];

/** A unit's parameters for an enemy with this skill and tuning. */
export function paramsOf(unit: Placed, { skill, tune }: Pick<Enemy, "skill" | "tune">): Slot["params"] {
  const params: Slot["params"] = {};
  const tuned = Object.keys(tune).length > 0;
  for (const [name, parameter] of Object.entries(unit.parameters)) {
    const key = tuned ? namesFor(unit, name).find((each) => each in tune) : undefined;
    params[name] = settle(parameter, (key ? tune[key] : unit.values[name]) ?? parameter.value, skill);
  }
  return params;
}

const stateOf = (mind: Mind, self: Enemy): Mind["states"][string] =>
  mind.states[self.state] as Mind["states"][string];

const runs = (unit: Unit, self: Enemy): boolean => !unit.phases || unit.phases.includes(self.phase);

function start(units: Placed[], self: Enemy, world: World): Slot[] {
  return units.map((unit) => {
    const params = paramsOf(unit, self);
    return { params, memory: unit.enter?.(self, world, params) ?? {} };
  });
}

/** Updates units in order until one returns true, and gives that one. */
function update<U extends Placed>(units: U[], slots: Slot[], self: Enemy, world: World): U | undefined {
  for (let index = 0; index < units.length; index++) {
    const unit = units[index] as U;
    const { params, memory } = slots[index] as Slot;
    if (runs(unit, self) && unit.update(self, world, params, memory) === true) return unit;
  }
  return undefined;
}

function stop(units: Placed[], slots: Slot[], self: Enemy, world: World): void {
  slots.forEach(({ params, memory }, index) => {
    units[index]?.exit?.(self, world, params, memory);
  });
}

function enterState(mind: Mind, self: Enemy, world: World, name: string): void {
  self.state = name;
  self.stateAge = 0;
  self.target = null;
  const { tell, does, exits } = stateOf(mind, self);
  if (tell) showTell(self, world, tell, TELL_SECONDS);
  self.actions = start(does, self, world);
  self.exits = start(exits, self, world);
}

export function wake(mind: Mind, self: Enemy, world: World): void {
  self.habits = start(mind.habits, self, world);
  enterState(mind, self, world, Object.keys(mind.states)[0] as string);
}

export function changeState(mind: Mind, self: Enemy, world: World, to: string): void {
  const { id, kind, x, y, state: from } = self;
  stop(stateOf(mind, self).does, self.actions, self, world);
  world.events.push({ type: "state", id, kind, x, y, from, to });
  enterState(mind, self, world, to);
}

/** One tick of thought: at most one change of state, then the state's behaviours, then the habits. */
export function think(mind: Mind, self: Enemy, world: World): void {
  const exit = update(stateOf(mind, self).exits, self.exits, self, world);
  if (exit) changeState(mind, self, world, exit.to);
  update(stateOf(mind, self).does, self.actions, self, world);
  update(mind.habits, self.habits, self, world);
}

export function shutDown(mind: Mind, self: Enemy, world: World): void {
  stop(stateOf(mind, self).does, self.actions, self, world);
  stop(mind.habits, self.habits, self, world);
}

/** What each of an enemy's running behaviours has in mind. */
export function inspect(mind: Mind, self: Enemy): Insight[] {
  const slots = [...self.actions, ...self.habits];
  return [...stateOf(mind, self).does, ...mind.habits].flatMap((unit, index) => {
    const { params, memory } = slots[index] as Slot;
    return unit.inspect && runs(unit, self) ? [unit.inspect(self, params, memory)] : [];
  });
}
