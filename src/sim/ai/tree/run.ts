/**
 * A tree's root, as a behaviour. Each tick it decides what runs, exits what no longer does, enters what is new, and
 * then updates the running behaviours in the order written, just as a change of state would.
 */
import type { Enemy, Slot, World } from "../../world.ts";
import type { Behaviour } from "../behaviour.ts";
import { branchOf, type LabelledNode } from "../mind.ts";
import { forgetGoal, runBehaviour } from "../slots.ts";
import { showTell, TELL_SECONDS } from "../tell.ts";
import { atOwnAge, decide, enterLeaf, exitLeaf, type Pass } from "./decide.ts";
import { isTree, runningIn, type TreeMemory, type Visit, type Visited } from "./visit.ts";

const isLeaf = ({ node }: Visited): boolean => !isTree(node);

const without = (these: Visited[], those: Visited[]): Visited[] =>
  these.filter(({ visit }) => !those.some((other) => other.visit === visit));

const areSame = (these: Visited[], those: Visited[]): boolean =>
  these.length === those.length && these.every(({ visit }, index) => those[index]?.visit === visit);

/** What is running, as in `selector > sequence > parallel > (sway, fan)`. */
function pathOf(node: LabelledNode, visit: Visit): string {
  const below = (node.children ?? []).flatMap((child, index) => {
    const own = visit.children[index];
    return own?.status === "running" ? pathOf(child, own) : [];
  });
  const branch = branchOf(node);
  const name = branch ? `"${branch.name}"` : node.name;
  if (below.length === 0) return name;
  return `${name} > ${below.length > 1 ? `(${below.join(", ")})` : below[0]}`;
}

/** The enemy's state takes the name of the last named branch that is running, which is the innermost. */
function nameState({ self, world }: Pass, running: Visited[], memory: TreeMemory): void {
  const branches = running.flatMap(({ node }) => branchOf(node) ?? []);
  const name = branches.at(-1)?.name ?? null;
  if (name === memory.branch) return;
  const { id, kind, x, y, state: from } = self;
  memory.branch = name;
  self.state = name ?? memory.home.state;
  self.engaged = memory.home.engaged || branches.some(({ engaged }) => engaged);
  if (self.state !== from) world.events.push({ type: "state", id, kind, x, y, from, to: self.state });
}

/** Decides what runs, and exits and enters behaviours to suit. */
function settle(root: LabelledNode, self: Enemy, world: World, memory: TreeMemory): void {
  const before = runningIn(root, memory.root);
  const pass = { self, world, clock: memory.clock, open: [...before] };
  const { target } = self;
  memory.decidedAt = world.tick;
  memory.root = decide(pass, root, memory.root);
  // A tree that has ended begins again at once.
  if (before.length > 0 && memory.root.status !== "running") memory.root = decide(pass, root, memory.root);

  const running = runningIn(root, memory.root);
  if (areSame(before, running) && areSame(pass.open, running)) return;
  for (const each of without(pass.open, running)) exitLeaf(pass, each);
  const [stopped, started] = [without(before, running), without(running, before)];
  if (stopped.length + started.length === 0) return;
  // A behaviour that was entered as the tree decided may have a target already.
  if (stopped.some(isLeaf) && self.target === target) forgetGoal(self);

  const { id, kind, x, y } = self;
  const path = running.length > 0 ? pathOf(root, memory.root) : "";
  world.events.push({ type: "branch", id, kind, x, y, tree: root.label, path });
  if (root.namesState) nameState(pass, running, memory);
  for (const each of started) {
    const tell = branchOf(each.node)?.tell;
    if (tell) showTell(self, world, tell, TELL_SECONDS);
    if (isLeaf(each)) enterLeaf(pass, each);
  }
}

/** These read `this`, since the tree that runs is the copy that a mind has labelled. */
export const ROOT = {
  enter(this: LabelledNode, self: Enemy, world: World): TreeMemory {
    const home = { state: self.state, engaged: self.engaged };
    const memory = { clock: 0, decidedAt: null, root: null, branch: null, home };
    // A state's tree may name the state, so it decides at once. A habit begins before its enemy has a state to read.
    if (this.namesState) settle(this, self, world, memory);
    return memory;
  },

  update(this: LabelledNode, self: Enemy, world: World, _params: object, memory: TreeMemory): void {
    if (memory.decidedAt !== world.tick) settle(this, self, world, memory);
    const pass = { self, world, clock: memory.clock, open: [] };
    for (const { node, visit } of runningIn(this, memory.root).filter(isLeaf))
      atOwnAge(pass, visit, () =>
        runBehaviour(node as LabelledNode<Behaviour>, visit.slot as Slot, self, world),
      );
    memory.clock++;
  },

  exit(this: LabelledNode, self: Enemy, world: World, _params: object, memory: TreeMemory): void {
    const pass = { self, world, clock: memory.clock, open: [] };
    for (const each of runningIn(this, memory.root)) exitLeaf(pass, each);
    memory.root = null;
  },
};
