/** The first half of a tree's tick: it asks the conditions and works out what runs, before any behaviour acts. */
import { mismatch } from "../../validation.ts";
import type { Enemy, Slot, World } from "../../world.ts";
import { type Behaviour, type Condition, STATUSES, type Status } from "../behaviour.ts";
import { isActive, type LabelledNode, paramsOf } from "../mind.ts";
import { startNode, stopBehaviour } from "../slots.ts";
import { isTree, type Tree, type Turn, type Visit, type Visited } from "./visit.ts";

/** One tick of one enemy's tree. */
export interface Pass {
  self: Enemy;
  world: World;
  clock: number;
  /** What was running as the tick began, and the behaviours that have been entered since. */
  open: Visited[];
}

/** To a node in a tree, "its state" is its own visit: `stateAge` counts from when that began. */
export function atOwnAge<Result>({ self, clock }: Pass, { since }: Visit, call: () => Result): Result {
  const { stateAge } = self;
  self.stateAge = clock - since;
  const result = call();
  self.stateAge = stateAge;
  return result;
}

export function enterLeaf(pass: Pass, { node, visit }: Visited): Slot {
  visit.slot ??= atOwnAge(pass, visit, () => startNode(node, pass.self, pass.world));
  return visit.slot;
}

export function exitLeaf(pass: Pass, { node, visit }: Visited): void {
  const { slot } = visit;
  if (!slot || node.type !== "behaviour" || isTree(node)) return;
  atOwnAge(pass, visit, () => stopBehaviour(node, slot, pass.self, pass.world));
  visit.slot = null;
}

function ask(pass: Pass, node: LabelledNode<Condition>, visit: Visit): Status {
  const { params, memory } = enterLeaf(pass, { node, visit });
  const holds = atOwnAge(pass, visit, () => node.update(pass.self, pass.world, params, memory));
  visit.latched = holds && node.momentary === true;
  return holds ? "success" : "failure";
}

/** A behaviour with no `status` never ends. One that has it must be entered now, as the answer may be in its memory. */
function statusOf(pass: Pass, node: LabelledNode<Behaviour>, visit: Visit): Status {
  if (!node.status) return "running";
  const { self, world, open } = pass;
  if (!visit.slot) {
    visit.since = pass.clock;
    for (const earlier of open) if (earlier.node === node) exitLeaf(pass, earlier);
    open.push({ node, visit });
  }
  const { params, memory } = enterLeaf(pass, { node, visit });
  const status = atOwnAge(pass, visit, () => node.status?.(self, world, params, memory)) as Status;
  if (!STATUSES.includes(status))
    throw new RangeError(
      `${self.kind}.${node.label}: status: ${mismatch(`one of ${STATUSES.join(", ")}`, status)}`,
    );
  if (status !== "running") exitLeaf(pass, { node, visit });
  visit.latched = status === "success";
  return status;
}

function turnOf(pass: Pass, { label, children }: LabelledNode<Tree>, visit: Visit): Turn {
  const before = visit.children;
  const { params, memory } = visit.slot as Slot;
  const wasRunning = visit.status === "running";
  visit.children = children.map(() => null);

  function tickFrom(index: number, earlier: Visit | null | undefined): Status {
    const child = decide(pass, children[index] as LabelledNode, earlier);
    visit.children[index] = child;
    return child.status;
  }

  return {
    self: pass.self,
    label,
    children,
    wasRunning,
    params,
    memory,
    age: pass.clock - visit.since,
    tick: (index) => tickFrom(index, before[index]),
    carryOn(index) {
      const earlier = before[index];
      if (!wasRunning || earlier?.status !== "success" || !earlier.latched) return tickFrom(index, earlier);
      visit.children[index] = earlier;
      return "success";
    },
    repeat(index, goesOn) {
      const wasUnderWay = before[index]?.status === "running";
      const status = tickFrom(index, before[index]);
      if (status === "running" || !goesOn(status)) return status;
      // A child that ends as soon as it begins has one go a tick, so no loop can hang.
      if (!wasUnderWay) return "running";
      const next = tickFrom(index, visit.children[index]);
      return next === "running" || goesOn(next) ? "running" : next;
    },
  };
}

function choose(pass: Pass, node: LabelledNode<Tree>, visit: Visit): Status {
  visit.slot ??= { params: paramsOf(node, pass.self), memory: {} };
  const status = node.rule.decide(turnOf(pass, node, visit));
  const hasActed = visit.ran || visit.children.some((child) => child?.latched);
  visit.latched = status === "success" && (hasActed || node.rule.momentary === true);
  return status;
}

/** A new visit, in place of one that has run and ended, if there was one. */
function afresh(pass: Pass, node: LabelledNode, ended?: Visit | null): Visit {
  const children = (ended?.children ?? []).map((child, index) => {
    if (child?.ran) return afresh(pass, node.children?.[index] as LabelledNode, child);
    return isTree(node) && node.rule.keepsAsking ? child : null;
  });
  return { status: "failure", since: pass.clock, slot: null, ran: false, latched: false, children };
}

/** Gives a node its turn. `before` is its last visit, unless a tick has since passed without one. */
export function decide(pass: Pass, node: LabelledNode, before: Visit | null | undefined): Visit {
  const carriesOn = before && (before.status === "running" || !before.ran);
  const visit = carriesOn ? before : afresh(pass, node, before);
  if (!isActive(node, pass.self)) visit.status = "failure";
  else if (node.type === "condition") visit.status = ask(pass, node, visit);
  else visit.status = isTree(node) ? choose(pass, node, visit) : statusOf(pass, node, visit);
  if (visit.status === "running" && !visit.ran) {
    // Until now it may only have been asked, and have failed. Its own time counts from when it runs.
    visit.since = pass.clock;
    visit.ran = true;
  }
  return visit;
}
