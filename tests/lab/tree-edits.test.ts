import { expect, test } from "vitest";
import { newNode } from "../../src/lab/editor/nodes.ts";
import {
  isComposite,
  isDecorator,
  movedDown,
  movedIn,
  movedOut,
  movedUp,
  nodeAt,
  withNode,
  withoutNode,
  wrapped,
} from "../../src/lab/editor/tree-edits.ts";
import { createRng, pick } from "../../src/sim/internal.ts";
import { buildPack, NODE_TYPES } from "../../src/sim/tooling.ts";

const branch =
  (name) =>
  (...children) => ({ use: `tree.${name}`, children });
const [selector, sequence, loop, until] = ["selector", "sequence", "loop", "until"].map(branch);
const [fall, flee, fan, hurt] = ["moves.fall", "moves.flee", "guns.fan", "when.healthBelow"].map((use) => ({
  use,
}));
const TREE = selector(sequence(hurt, flee), loop(fan), fall);

test.each([
  ["up, with its decorator", movedUp, [1, 0], selector(loop(fan), sequence(hurt, flee), fall), [0, 0]],
  ["down", movedDown, [0, 0], selector(sequence(flee, hurt), loop(fan), fall), [0, 1]],
  ["in", movedIn, [1], selector(sequence(hurt, flee, loop(fan)), fall), [0, 2]],
  ["out", movedOut, [0, 0], selector(sequence(flee), hurt, loop(fan), fall), [1]],
])("a node moves %s, and stays chosen", (_, move, from, tree, at) => {
  expect(move({ tree: TREE, at: from })).toEqual({ tree, at });
});

test.each([
  [movedUp, [0]],
  [movedDown, [2]],
  [movedIn, [2]],
  [movedOut, [2]],
  [movedUp, []],
])("a node with nowhere to go stays (%#)", (move, at) => {
  expect(move({ tree: TREE, at })).toBeUndefined();
});

test("a node is added at the end of a composite, or after a leaf and its decorator", () => {
  expect(withNode({ tree: TREE, at: [0] }, fall).tree.children[0]).toEqual(sequence(hurt, flee, fall));
  expect(withNode({ tree: TREE, at: [1, 0] }, flee).tree).toEqual(
    selector(sequence(hurt, flee), loop(fan), flee, fall),
  );
});

test.each([
  ["a decorator leaves its child", TREE, [1], selector(sequence(hurt, flee), fan, fall)],
  ["a leaf takes its decorator", TREE, [1, 0], selector(sequence(hurt, flee), fall)],
  ["a composite takes its children", TREE, [0], selector(loop(fan), fall)],
  ["until's test takes only the until", selector(until(hurt, fan)), [0, 0], selector(fan)],
  ["a decorator at the root leaves its tree", loop(TREE), [], TREE],
  ["the root leaves nothing", TREE, [], undefined],
])("when it is dropped, %s", (_, tree, at, left) => {
  expect(withoutNode({ tree, at })?.tree).toEqual(left);
});

const packWith = (tree) => ({
  name: "trees",
  enemies: [{ name: "oak", hp: 5, size: [9, 9], mind: { states: { wait: { does: [tree] } } } }],
});
const addressesIn = ({ children = [] }) => [
  [],
  ...children.flatMap((child, index) => addressesIn(child).map((at) => [index, ...at])),
];

test("any run of edits leaves a tree that a pack accepts, with the chosen node in it", () => {
  const types = [...NODE_TYPES.values()].filter(({ needs }) => needs !== "pattern");
  const wrappers = types.filter((type) => isComposite(type) || isDecorator(type));
  const additions = types.filter((type) => !isDecorator(type));
  for (let seed = 1; seed <= 20; seed++) {
    const rng = createRng(seed);
    let tree = TREE;
    const fresh = (among) => newNode(pick(rng, among), packWith(tree), ["enemies", 0]);
    const edits = [
      ...[movedUp, movedDown, movedIn, movedOut, withoutNode],
      (cursor) => withNode(cursor, fresh(additions)),
      (cursor) => wrapped(cursor, fresh(wrappers)),
    ];
    for (let step = 0; step < 20; step++) {
      const next = pick(rng, edits)({ tree, at: pick(rng, addressesIn(tree)) });
      if (!next) continue;
      expect(nodeAt(next)).toBeDefined();
      expect(() => buildPack(packWith(next.tree))).not.toThrow();
      tree = next.tree;
    }
  }
});
