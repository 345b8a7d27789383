/** Lists of behaviours and exits. */
import type { VNode } from "preact";
import { t } from "../../i18n/index.ts";
import { type MindNode, type NodeType, PACK_LIMITS, type PackNode } from "../../sim/tooling.ts";
import { Item } from "../../ui/kit/rows.tsx";
import { aboutOf, definitionOf, namesOf, titleOf } from "../editor/nodes.ts";
import { isComposite, nodeTypeOf } from "../editor/tree-edits.ts";
import { humanise } from "../format.ts";
import { NodePage, type NodeProps } from "./node.tsx";
import { pickNode } from "./node-picker.tsx";
import { AddItem, partAt, verbatim } from "./part.tsx";
import { openTree } from "./tree.tsx";

export function NodeList({
  lab,
  path,
  title,
  type,
  targets,
}: NodeProps & { title: string; type: MindNode["type"] }): VNode {
  const { value: nodes = [], set } = partAt<PackNode[]>(lab, path);

  function open(node: PackNode, index: number): void {
    const here = [...path, index];
    if (nodeTypeOf(node)?.children) openTree(lab, here);
    else lab.open(() => <NodePage lab={lab} path={here} targets={targets} onRemove={() => set([index])} />);
  }

  function add(node: PackNode): void {
    if (set([nodes.length], { ...node, ...(targets && { to: targets[0] }) })) open(node, nodes.length);
  }

  const fits = (each: NodeType): boolean =>
    each.sample.type === type && (!each.children || isComposite(each));
  return (
    <>
      <h2>{title}</h2>
      {nodes.map((node, index) => (
        <Item
          key={index}
          label={titleOf(definitionOf(node))}
          verbatim
          hint={aboutOf(definitionOf(node))}
          detail={verbatim(namesOf(node.children))}
          aside={
            targets ? (
              <small translate={false}>&gt; {humanise(node.to as string)}</small>
            ) : (
              nodeTypeOf(node)?.children && <small>{t("Tree")}</small>
            )
          }
          onSelect={() => open(node, index)}
        />
      ))}
      <AddItem
        count={nodes.length}
        most={PACK_LIMITS.nodes}
        // Translators: an exit is a condition that leads from one state of a state machine to another.
        label={type === "condition" ? t("Add an exit") : t("Add a behaviour")}
        onSelect={() => pickNode({ lab, path }, fits, add)}
      />
    </>
  );
}
