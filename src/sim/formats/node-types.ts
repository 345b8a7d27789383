/**
 * The behaviours, conditions and tree nodes that a pack can name. Packs are shared, so a name here is public: to
 * change one, add the old name to the migration.
 */

import "../ai/vocabulary/names.ts";
import type { MindNode } from "../ai/behaviour.ts";
import { AIMERS } from "../ai/guns/aim.ts";
import { BEAM_AIMS } from "../ai/guns/beam.ts";
import type { Branch } from "../ai/mind.ts";
import { COUNTERS } from "../ai/remember.ts";
import * as guns from "../ai/vocabulary/guns.ts";
import * as moves from "../ai/vocabulary/moves.ts";
import * as traits from "../ai/vocabulary/traits.ts";
import * as tree from "../ai/vocabulary/tree.ts";
import * as when from "../ai/vocabulary/when.ts";
import { SCOPES } from "../blackboards/data.ts";
import { TELLS } from "../names.ts";
import { type Pattern, PLAIN_SHAPES } from "../patterns/pattern.ts";
import { PACK_LIMITS } from "./pack.ts";

type Settings = Record<string, unknown>;

export interface NodeType {
  /** As code spells it, such as `guns.fan`. */
  use: string;
  /** The node with nothing set, which has its type, description and parameters. */
  sample: MindNode;
  /** What may be chosen besides numbers. The sample's `choices` has the defaults. */
  options: Record<string, readonly (string | boolean)[]>;
  /** The setting that it must be given: the name of an enemy or of a pattern, or a name for itself. */
  needs?: "enemy" | "pattern" | "name";
  /** How many children it takes, if it is part of a tree. */
  children?: readonly [fewest: number, most: number];
  make(settings: Settings, children: MindNode[]): MindNode;
}

/** A node type before it has its name. */
type Recipe = Omit<NodeType, "use" | "sample" | "options"> & Partial<Pick<NodeType, "options">>;

const YES_OR_NO = [false, true];

const plain = (make: (settings: Settings) => MindNode): Recipe => ({ make: (settings) => make(settings) });

const gun = (make: (settings: Settings) => MindNode): Recipe => ({
  ...plain(make),
  options: { aim: Object.keys(AIMERS), bullet: PLAIN_SHAPES },
});

const counting = (make: (settings: Settings) => MindNode): Recipe => ({
  ...plain(make),
  options: { what: COUNTERS, board: SCOPES },
});

const bringing = (make: (kind: string, values: object) => MindNode): Recipe => ({
  needs: "enemy",
  make: ({ enemy, ...values }) => make(enemy as string, values),
});

const composite = (make: (...children: MindNode[]) => MindNode): Recipe => ({
  children: [0, PACK_LIMITS.nodes],
  make: (_settings, children) => make(...children),
});

const decorator = (make: (child: MindNode) => MindNode): Recipe => ({
  children: [1, 1],
  make: (_settings, [child]) => make(child as MindNode),
});

const decoratorWithValues = (make: (values: Settings, child: MindNode) => MindNode): Recipe => ({
  children: [1, 1],
  make: (values, [child]) => make(values, child as MindNode),
});

const RECIPES: Record<string, Recipe> = {
  "moves.arrive": plain(moves.arrive),
  "moves.avoid": plain(moves.avoid),
  "moves.axisChase": plain(moves.axisChase),
  "moves.axisFlee": plain(moves.axisFlee),
  "moves.coast": plain(moves.coast),
  "moves.cover": plain(moves.cover),
  "moves.dodge": plain(moves.dodge),
  "moves.dropMines": bringing(moves.dropMines),
  "moves.dropSupplies": plain(moves.dropSupplies),
  "moves.facePlayer": plain(moves.facePlayer),
  "moves.fall": plain(moves.fall),
  "moves.flaggedChase": plain(moves.flaggedChase),
  "moves.flee": plain(moves.flee),
  "moves.flock": plain(moves.flock),
  "moves.heal": plain(moves.heal),
  "moves.imperfectTracker": plain(moves.imperfectTracker),
  "moves.inertia": plain(moves.inertia),
  "moves.intercept": plain(moves.intercept),
  "moves.keepDepth": plain(moves.keepDepth),
  "moves.lockOn": plain(moves.lockOn),
  "moves.lookRound": plain(moves.lookRound),
  "moves.mounted": plain(moves.mounted),
  "moves.part": plain(moves.part),
  "moves.patrol": plain(moves.patrol),
  "moves.pattern": plain(moves.pattern),
  "moves.sway": plain(moves.sway),
  "moves.tracker": plain(moves.tracker),
  "moves.turnBack": plain(moves.turnBack),
  "moves.walk": plain(moves.walk),
  "moves.watchPlayer": plain(moves.watchPlayer),
  "moves.withdraw": plain(moves.withdraw),

  "guns.beam": { ...plain(guns.beam), options: { aim: BEAM_AIMS, once: YES_OR_NO } },
  "guns.burst": gun(guns.burst),
  "guns.escort": bringing(guns.escort),
  "guns.fan": gun(guns.fan),
  "guns.pattern": {
    needs: "pattern",
    options: { once: YES_OR_NO },
    make: ({ pattern, ...values }) => guns.pattern(pattern as Pattern, values),
  },
  "guns.repel": plain(guns.repel),
  "guns.ring": gun(guns.ring),
  "guns.single": gun(guns.single),
  "guns.spiral": gun(guns.spiral),
  "guns.summon": bringing(guns.summon),
  "guns.wall": gun(guns.wall),

  "traits.bringsCloud": plain(traits.bringsCloud),
  "traits.guard": plain(traits.guard),
  "traits.phases": plain(traits.phases),
  "traits.remember": counting(traits.remember),
  "traits.senses": plain(traits.senses),
  "traits.shield": plain(traits.shield),
  "traits.steady": plain(traits.steady),

  "when.after": plain(when.after),
  "when.arrived": plain(when.arrived),
  "when.atEdge": plain(when.atEdge),
  "when.byChance": plain(when.byChance),
  "when.closed": plain(when.closed),
  "when.healthAbove": plain(when.healthAbove),
  "when.healthBelow": plain(when.healthBelow),
  "when.hidden": plain(when.hidden),
  "when.inAttackRange": plain(when.inAttackRange),
  "when.losesPlayer": plain(when.losesPlayer),
  "when.orphaned": plain(when.orphaned),
  "when.outOfAttackRange": plain(when.outOfAttackRange),
  "when.playerWithin": plain(when.playerWithin),
  "when.remembers": counting(when.remembers),
  "when.seesPlayer": plain(when.seesPlayer),
  "when.tires": plain(when.tires),

  "tree.selector": composite(tree.selector),
  "tree.sequence": composite(tree.sequence),
  "tree.parallel": composite(tree.parallel),
  "tree.until": {
    children: [2, 2],
    make: (_settings, [test, child]) => tree.until(test as MindNode, child as MindNode),
  },
  "tree.wait": { ...plain(tree.wait), children: [0, 0] },
  "tree.during": decoratorWithValues(tree.during),
  "tree.timeout": decoratorWithValues(tree.timeout),
  "tree.cooldown": decoratorWithValues(tree.cooldown),
  "tree.repeat": decoratorWithValues(tree.repeat),
  "tree.retry": decoratorWithValues(tree.retry),
  "tree.loop": decorator(tree.loop),
  "tree.invert": decorator(tree.invert),
  "tree.optional": decorator(tree.optional),
  "tree.once": decorator(tree.once),
  "tree.branch": {
    ...decoratorWithValues((shown, child) => tree.branch(shown as unknown as Branch, child)),
    needs: "name",
    options: { tell: TELLS, engaged: YES_OR_NO },
  },
};

/** What stands in a sample for the setting that it needs. */
const PLACEHOLDERS = { enemy: "", pattern: { top: [] }, name: "branch" };

function nodeType(use: string, recipe: Recipe): NodeType {
  const { needs, children: [fewest] = [0], make } = recipe;
  const children = Array.from({ length: fewest }, () => tree.wait());
  return {
    use,
    options: {},
    ...recipe,
    sample: make(needs ? { [needs]: PLACEHOLDERS[needs] } : {}, children),
  };
}

export const NODE_TYPES: ReadonlyMap<string, NodeType> = new Map(
  Object.entries(RECIPES).map(([use, recipe]) => [use, nodeType(use, recipe)]),
);

/** What code could replace, to make a node act differently from one that its type makes. */
const WORKINGS = ["name", "parameters", "enter", "resume", "status", "update", "exit", "phases", "needs"];

/** The type that makes a node just like this one, unless code has wrapped it or given it parameters of its own. */
export function nodeTypeOf(node: MindNode): NodeType | undefined {
  const { origin, name, parameters } = node;
  const type = origin && NODE_TYPES.get((origin.maker as { use: string }).use);
  if (!type || WORKINGS.some((key) => Reflect.get(node, key) !== Reflect.get(origin.node, key)))
    return undefined;
  const { sample } = type;
  return name === sample.name && Object.keys(parameters).every((key) => key in sample.parameters)
    ? type
    : undefined;
}
