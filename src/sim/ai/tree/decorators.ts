/** The nodes that change when one child runs, or what it reports. */
import * as v from "valibot";
import { ticks } from "../../field.ts";
import { BOOLEAN, check, fields, keyLike, TEXT } from "../../validation.ts";
import type { MindNode, Status, Values } from "../behaviour.ts";
import type { Branch } from "../mind.ts";
import { count, seconds } from "../parameter.ts";
import { type TreeDefinition, treeNode } from "./define.ts";
import type { Tree, Turn } from "./visit.ts";

const always = (): boolean => true;
const asChild = ([child]: boolean[]): boolean => child === true;
const succeeded = (status: Status): boolean => status === "success";

/** A timed node's time counts from when it runs, so a child that fails at once uses none of it. */
const isTimeUp = ({ wasRunning, age, params }: Turn<"seconds">): boolean =>
  wasRunning && age >= ticks(params.seconds);

/** Runs a child again each time that it ends with `again`, until it has done so `times` times. */
function rounds({ params, memory, repeat }: Turn<"times">, again: Status): Status {
  const status = repeat(0, (ended) => {
    if (ended !== again) return false;
    memory.rounds = (memory.rounds ?? 0) + 1;
    return memory.rounds < params.times;
  });
  if (status !== "running") memory.rounds = 0;
  return status;
}

const WAIT: TreeDefinition<"seconds"> = {
  name: "wait",
  about: "Does nothing for a time, then succeeds.",
  parameters: { seconds: seconds(1, "How long it waits") },
  takes: 0,
  canSucceed: always,
  decide: (turn) => (isTimeUp(turn) ? "success" : "running"),
};

const DURING: TreeDefinition<"seconds"> = {
  name: "during",
  about: "Keeps its child going for a time, then succeeds.",
  parameters: { seconds: seconds(2, "How long the child runs") },
  takes: 1,
  canSucceed: always,
  decide: (turn) => (isTimeUp(turn) ? "success" : turn.repeat(0, succeeded)),
};

const UNTIL: TreeDefinition<never> = {
  name: "until",
  about: "Keeps its second child going until its first, a condition, holds. Then it succeeds.",
  takes: 2,
  canSucceed: asChild,
  // As with a state, the child has one tick first: `arrived` must not answer for the step before.
  decide: ({ tick, repeat, wasRunning, age }) =>
    succeeded(tick(0)) && wasRunning && age > 0 ? "success" : repeat(1, succeeded),
};

const TIMEOUT: TreeDefinition<"seconds"> = {
  name: "timeout",
  about: "Fails if its child has not ended in time.",
  parameters: { seconds: seconds(3, "How long the child may take") },
  takes: 1,
  canSucceed: asChild,
  decide: (turn) => (isTimeUp(turn) ? "failure" : turn.tick(0)),
};

const COOLDOWN: TreeDefinition<"seconds"> = {
  name: "cooldown",
  about: "Fails for a time after its child has run or succeeded.",
  parameters: { seconds: seconds(3, "How long it rests") },
  takes: 1,
  momentary: true,
  canSucceed: asChild,
  decide({ self, label, params, wasRunning, tick }) {
    // The rest goes on while other branches and states run, so it is kept with what is suspended.
    const { readyAt = 0 } = (self.suspended[label] ?? {}) as { readyAt?: number };
    if (!wasRunning && self.age < readyAt) return "failure";
    const status = tick(0);
    // A child that is running may be interrupted in the next tick, with no word to this node.
    const endsAt = status === "running" ? self.age + 1 : self.age;
    if (status !== "failure") self.suspended[label] = { readyAt: endsAt + ticks(params.seconds) };
    return status;
  },
};

const REPEAT: TreeDefinition<"times"> = {
  name: "repeat",
  about: "Runs its child until it has succeeded so many times. It fails when the child does.",
  parameters: { times: count(3, "How many times the child must succeed", { max: 40 }) },
  takes: 1,
  canSucceed: asChild,
  decide: (turn) => rounds(turn, "success"),
};

const RETRY: TreeDefinition<"times"> = {
  name: "retry",
  about: "Runs its child until it succeeds. It fails when the child has failed so many times.",
  parameters: { times: count(3, "How many tries the child has", { max: 40 }) },
  takes: 1,
  canSucceed: asChild,
  decide: (turn) => rounds(turn, "failure"),
};

const LOOP: TreeDefinition<never> = {
  name: "loop",
  about: "Starts its child again whenever it ends, and so never ends itself.",
  takes: 1,
  canSucceed: () => false,
  decide: ({ repeat }) => repeat(0, always),
};

const OPPOSITE = { running: "running", success: "failure", failure: "success" } as const;

const INVERT: TreeDefinition<never> = {
  name: "invert",
  about: "Succeeds when its child fails, and fails when it succeeds.",
  takes: 1,
  canSucceed: always,
  decide: ({ tick }) => OPPOSITE[tick(0)],
};

const OPTIONAL: TreeDefinition<never> = {
  name: "optional",
  about: "Succeeds even when its child fails.",
  takes: 1,
  canSucceed: always,
  decide: ({ tick }) => (tick(0) === "running" ? "running" : "success"),
};

const ONCE: TreeDefinition<never> = {
  name: "once",
  about: "Its condition need hold only once: the sequence that has passed it does not ask again.",
  takes: 1,
  momentary: true,
  canSucceed: asChild,
  decide: ({ tick }) => tick(0),
};

const BRANCH: TreeDefinition<never> = {
  name: "branch",
  about: "Names its child. While that runs, the name is the enemy's state.",
  takes: 1,
  canSucceed: asChild,
  decide: ({ tick }) => tick(0),
};

type One = [child: MindNode];

export const wait = (values?: Values<"seconds">, ...none: []): Tree => treeNode(wait, WAIT, none, values);
export const during = (values: Values<"seconds">, ...child: One): Tree =>
  treeNode(during, DURING, child, values);
export const timeout = (values: Values<"seconds">, ...child: One): Tree =>
  treeNode(timeout, TIMEOUT, child, values);
export const cooldown = (values: Values<"seconds">, ...child: One): Tree =>
  treeNode(cooldown, COOLDOWN, child, values);
export const repeat = (values: Values<"times">, ...child: One): Tree =>
  treeNode(repeat, REPEAT, child, values);
export const retry = (values: Values<"times">, ...child: One): Tree => treeNode(retry, RETRY, child, values);
export const until = (...children: [test: MindNode, child: MindNode]): Tree =>
  treeNode(until, UNTIL, children);
export const loop = (...child: One): Tree => treeNode(loop, LOOP, child);
export const invert = (...child: One): Tree => treeNode(invert, INVERT, child);
export const optional = (...child: One): Tree => treeNode(optional, OPTIONAL, child);
export const once = (...child: One): Tree => treeNode(once, ONCE, child);

const BranchSchema = fields({
  name: keyLike(/^[\w-]+$/, "a name of letters, digits and hyphens"),
  tell: v.optional(TEXT),
  engaged: v.optional(BOOLEAN, false),
});

/** Takes a name, or a name with the `tell` and `engaged` that a state may have. */
export function branch(shown: string | Branch, ...child: One): Tree {
  const choices = check("tree.branch", BranchSchema, typeof shown === "string" ? { name: shown } : shown);
  return { ...treeNode(branch, BRANCH, child), choices };
}
