/** Runs a mind for one enemy. The enemy holds its state's name, and a slot for each node that is running. */

import type { Enemy, Slot, World } from "../world.ts";
import type { Behaviour } from "./behaviour.ts";
import { type BuiltState, isActive, type LabelledNode, LEAVE, type Mind, stateOf } from "./mind.ts";
import { giveOrder } from "./orders.ts";
import { forgetGoal, runBehaviour, startNode, stopBehaviour } from "./slots.ts";
import { showTell, TELL_SECONDS } from "./tell.ts";

const start = (nodes: LabelledNode[], self: Enemy, world: World): Slot[] =>
  nodes.map((node) => startNode(node, self, world));

function run(behaviours: LabelledNode<Behaviour>[], slots: Slot[], self: Enemy, world: World): void {
  for (let index = 0; index < behaviours.length; index++) {
    const behaviour = behaviours[index] as LabelledNode<Behaviour>;
    if (isActive(behaviour, self)) runBehaviour(behaviour, slots[index] as Slot, self, world);
  }
}

function stop(behaviours: LabelledNode<Behaviour>[], slots: Slot[], self: Enemy, world: World): void {
  slots.forEach((slot, index) => {
    stopBehaviour(behaviours[index] as LabelledNode<Behaviour>, slot, self, world);
  });
}

/** The state that the first exit to hold leads to. */
function nextState({ exits }: BuiltState, self: Enemy, world: World): string | undefined {
  for (let index = 0; index < exits.length; index++) {
    const exit = exits[index] as BuiltState["exits"][number];
    const { params, memory } = self.exits[index] as Slot;
    if (isActive(exit, self) && exit.update(self, world, params, memory)) return exit.to;
  }
  return undefined;
}

function enterState(mind: Mind, self: Enemy, world: World, name: string): void {
  self.state = name;
  self.stateAge = 0;
  self.actions = [];
  forgetGoal(self);
  const { tell, engaged = false, does, exits } = stateOf(mind, self);
  self.engaged = engaged;
  if (tell) showTell(self, world, tell, TELL_SECONDS);
  self.actions = start(does, self, world);
  self.exits = start(exits, self, world);
}

export function startMind(mind: Mind, self: Enemy, world: World): void {
  self.habits = start(mind.habits, self, world);
  enterState(mind, self, world, Object.keys(mind.states)[0] as string);
}

export function changeState(mind: Mind, self: Enemy, world: World, to: string): void {
  const { id, kind, x, y, state: from } = self;
  stop(stateOf(mind, self).does, self.actions, self, world);
  world.events.push({ type: "state", id, kind, x, y, from, to });
  enterState(mind, self, world, to);
}

/** Gives a boss its next attack's mind. A habit with the same label in both carries on as it was. */
export function changeMind(from: Mind, to: Mind, self: Enemy, world: World): void {
  const { id, kind, x, y, state } = self;
  const first = Object.keys(to.states)[0] as string;
  const slots = new Map(from.habits.map(({ label }, index) => [label, self.habits[index] as Slot]));
  const ended = from.habits.filter(({ label }) => !to.habits.some((habit) => habit.label === label));
  stop(stateOf(from, self).does, self.actions, self, world);
  stop(
    ended,
    ended.map(({ label }) => slots.get(label) as Slot),
    self,
    world,
  );
  giveOrder(self, world, null);
  self.suspended = {};
  self.habits = to.habits.flatMap((habit) => slots.get(habit.label) ?? start([habit], self, world));
  world.events.push({ type: "state", id, kind, x, y, from: state, to: first });
  enterState(to, self, world, first);
}

/** A habit may bend the way out, but one that sets a course of its own would keep its enemy on the field. */
function runWhileLeaving(habits: LabelledNode<Behaviour>[], self: Enemy, world: World): void {
  for (let index = 0; index < habits.length; index++) {
    const habit = habits[index] as LabelledNode<Behaviour>;
    const { vx, vy } = self;
    if (isActive(habit, self)) runBehaviour(habit, self.habits[index] as Slot, self, world);
    if (habit.bends) continue;
    self.vx = vx;
    self.vy = vy;
  }
}

/** One tick: at most one change of state, then the state's behaviours, then the habits. */
export function updateMind(mind: Mind, self: Enemy, world: World): void {
  const state = stateOf(mind, self);
  const next = nextState(state, self, world);
  if (next !== undefined) changeState(mind, self, world, next);
  // An attack's moves may be among a boss's habits, and would hold it on the field for ever if they came last.
  const habitsFirst = self.attack !== null && self.state === LEAVE;
  if (habitsFirst) run(mind.habits, self.habits, self, world);
  if (!self.idle) run((next === undefined ? state : stateOf(mind, self)).does, self.actions, self, world);
  if (self.state !== LEAVE) run(mind.habits, self.habits, self, world);
  else if (!habitsFirst) runWhileLeaving(mind.habits, self, world);
}

export function stopMind(mind: Mind, self: Enemy, world: World): void {
  stop(stateOf(mind, self).does, self.actions, self, world);
  stop(mind.habits, self.habits, self, world);
}
