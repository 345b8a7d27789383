/** The page of a behaviour tree: its outline, lit as it runs, over the keys that edit the chosen node. */
import { type Signal, signal } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { msg, msgIn, t } from "../../i18n/index.ts";
import { bodyOf, kindIn } from "../../sim/internal.ts";
import {
  idleStepsIn,
  inspectTrees,
  type NodeType,
  type PackNode,
  stateNameOf,
  type TreeView,
} from "../../sim/tooling.ts";
import { Item, Tiles } from "../../ui/kit/rows.tsx";
import type { LabContext } from "../context.ts";
import { aboutOf, definitionOf, titleOf, valuesOf } from "../editor/nodes.ts";
import type { Path } from "../editor/pack-edits.ts";
import {
  type Address,
  type Cursor,
  isComposite,
  isDecorator,
  movedDown,
  movedIn,
  movedOut,
  movedUp,
  pathTo,
  settled,
  withNode,
  withoutNode,
  wrapped,
} from "../editor/tree-edits.ts";
import { formatValue } from "../format.ts";
import { StatusMark } from "../widgets/tree-diagram.tsx";
import { NodePage } from "./node.tsx";
import { pickNode } from "./node-picker.tsx";
import { type PartProps, partAt } from "./part.tsx";

const MOVES = [
  [msgIn("a key of the tree editor, in 5 letters", "Up"), movedUp, msg("Moves it before its neighbour.")],
  [msgIn("a key of the tree editor, in 5 letters", "Down"), movedDown, msg("Moves it after its neighbour.")],
  [
    msgIn("a key of the tree editor, in 5 letters", "Out"),
    movedOut,
    msg("Moves it out of the node that it is in."),
  ],
  [
    msgIn("a key of the tree editor, in 5 letters", "In"),
    movedIn,
    msg("Moves it into the selector, sequence or parallel beside it."),
  ],
] as const;

export function openTree(lab: LabContext, path: Path): void {
  // It outlasts the pages that open over this one.
  const chosen = signal<Address>([]);
  lab.open(() => <TreePage lab={lab} path={path} chosen={chosen} />);
}

const isViewOf = (node: PackNode, view: TreeView): boolean =>
  view.node.name === definitionOf(node).name &&
  view.children.length === (node.children?.length ?? 0) &&
  view.children.every((child, index) => isViewOf(node.children?.[index] as PackNode, child));

/** The tree at `path` as it is running on the field, in the picked enemy if that has it. */
function liveViewOf({ lab, path }: PartProps, tree: PackNode): TreeView | undefined {
  const { world, selected } = lab.playback.status.value;
  const after = (key: string): Path[number] | undefined =>
    path.includes(key) ? path[path.indexOf(key) + 1] : undefined;
  const [name, state, attack] = [
    lab.editor.bundle.kinds[path[1] as number]?.name,
    after("states"),
    after("attacks"),
  ];
  return [selected, ...world.enemies]
    .flatMap((enemy) => {
      if (!enemy || enemy.kind !== name) return [];
      const { mind } = bodyOf(kindIn(world, enemy.kind), enemy);
      const isThere =
        (state ?? stateNameOf(mind, enemy)) === stateNameOf(mind, enemy) &&
        (attack ?? enemy.phase - 1) === enemy.phase - 1;
      return isThere ? inspectTrees(mind, enemy) : [];
    })
    .find((view) => isViewOf(tree, view));
}

interface Line {
  node: PackNode;
  at: Address;
  view?: TreeView;
}

const linesOf = ({ node, at, view }: Line): Line[] => [
  { node, at, view },
  ...(node.children ?? []).flatMap((child, index) =>
    linesOf({ node: child, at: [...at, index], view: view?.children[index] }),
  ),
];

/** A branch's name, or the value of a node's only parameter. */
function summaryOf(node: PackNode, threat: number): string {
  const definition = definitionOf(node);
  const [only, ...others] = Object.entries(definition.parameters);
  if (!only || others.length > 0) return `${node.name ?? ""}`;
  return formatValue(valuesOf(definition, node, threat)[only[0]] as number, only[1].unit);
}

function TreePage({ lab, path, chosen }: PartProps & { chosen: Signal<Address> }): VNode | null {
  const { value: tree, set } = partAt<PackNode>(lab, path);
  const outline = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    outline.current?.querySelector("[aria-current=true]")?.scrollIntoView({ block: "nearest" });
  }, [chosen.value]);
  if (!tree) return null;
  const cursor = settled({ tree, at: chosen.value });

  function apply(next: Cursor | undefined): boolean {
    if (!next || !set([], next.tree)) return false;
    chosen.value = next.at;
    return true;
  }

  /** With nothing left of the tree, its page closes. */
  function remove(): boolean {
    const next = withoutNode(
      settled({ tree: partAt<PackNode>(lab, path).value as PackNode, at: chosen.value }),
    );
    if (next) return apply(next);
    const isDone = set([]);
    if (isDone) lab.close();
    return isDone;
  }

  function choose(at: Address): void {
    if (`${at}` !== `${cursor.at}`) chosen.value = at;
    else lab.open(() => <NodePage lab={lab} path={[...path, ...pathTo(at)]} onRemove={remove} />);
  }

  const owner = path[1] as number;
  const canWrap = (type: NodeType): boolean => isComposite(type) || isDecorator(type);
  return (
    <>
      <div class="tree-outline" ref={outline}>
        {linesOf({ node: tree, at: [], view: liveViewOf({ lab, path }, tree) }).map(({ node, at, view }) => {
          const isChosen = `${at}` === `${cursor.at}`;
          const definition = definitionOf(node);
          return (
            <button
              key={`${at}`}
              type="button"
              class="row"
              translate={false}
              style={{ "--depth": at.length }}
              aria-label={titleOf(definition)}
              aria-current={isChosen}
              data-first={isChosen}
              data-status={view?.status}
              data-hint={aboutOf(definition)}
              onClick={() => choose(at)}
            >
              <StatusMark status={view?.status ?? "idle"} />
              <span class="row-text">
                {titleOf(definition)}{" "}
                <small translate={false}>{summaryOf(node, lab.sandbox.scene.threat)}</small>
              </span>
              {isChosen && <small>{t(msgIn("a verb", "Open"))}</small>}
            </button>
          );
        })}
      </div>
      {idleStepsIn(lab.editor.bundle.kinds.slice(owner, owner + 1)).map((warning, index) => (
        <p key={index} class="lab-note">
          {t(warning)}
        </p>
      ))}
      <div class="tree-keys">
        <Tiles columns={7}>
          <Item
            label={t(msgIn("a key of the tree editor, in 5 letters", "Add"))}
            hint={t("Adds a node inside a selector, sequence or parallel, or else after this one.")}
            disabled={!withNode(cursor, tree) && t("No node can go here. Wrap this one in a sequence first.")}
            onSelect={() =>
              pickNode(
                { lab, path },
                (type) => !isDecorator(type),
                (node) => apply(withNode(cursor, node)),
              )
            }
          />
          <Item
            label={t(msgIn("a key of the tree editor, in 5 letters", "Wrap"))}
            hint={t("Puts it inside a new node, such as a sequence or a cooldown.")}
            onSelect={() => pickNode({ lab, path }, canWrap, (node) => apply(wrapped(cursor, node)))}
          />
          {MOVES.map(([label, move, hint]) => (
            <Item
              key={label.text}
              label={t(label)}
              hint={t(hint)}
              disabled={!move(cursor) && t("This node cannot move that way.")}
              onSelect={() => apply(move(cursor))}
            />
          ))}
          <Item
            label={t(msgIn("a key of the tree editor, in 5 letters", "Drop"))}
            hint={t("Removes it. A node with one child leaves that behind.")}
            onSelect={remove}
          />
        </Tiles>
      </div>
    </>
  );
}
