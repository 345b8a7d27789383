import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { msgIn, t } from "../../i18n/index.ts";
import { NODE_TYPES, type NodeType, type PackNode } from "../../sim/tooling.ts";
import { Item, Tiles } from "../../ui/kit/rows.tsx";
import { aboutOf, newNode, titleOf } from "../editor/nodes.ts";
import type { PartProps } from "./part.tsx";

/** By the first part of a node type's name. */
const GROUPS = {
  guns: msgIn("a group of behaviours, in 8 letters", "Guns"),
  moves: msgIn("a group of behaviours, in 8 letters", "Moves"),
  traits: msgIn("a group of behaviours, in 8 letters", "Traits"),
  when: msgIn("a group of behaviours, in 8 letters", "When"),
  tree: msgIn("a group of behaviours, in 8 letters", "Trees"),
};

/** Opens a page of node types, for the enemy that `path` leads into. It closes as one is picked. */
export function pickNode(
  { lab, path }: PartProps,
  filter: (type: NodeType) => boolean,
  onPick: (node: PackNode) => void,
): void {
  const { pack } = lab.editor.draft;
  const hasPatterns = Object.keys(pack.patterns ?? {}).length > 0;
  const types = [...NODE_TYPES.values()].filter(
    (type) => filter(type) && (type.needs !== "pattern" || hasPatterns),
  );
  function pick(type: NodeType): void {
    lab.close();
    onPick(newNode(type, pack, path));
  }
  lab.open(() => <NodePicker types={types} onPick={pick} />);
}

/** One group at a time, since all of them make too long a list for a thumb. */
function NodePicker({ types, onPick }: { types: NodeType[]; onPick(type: NodeType): void }): VNode {
  const groups = Object.entries(GROUPS)
    .map(([prefix, title]) => ({ title, types: types.filter(({ use }) => use.startsWith(`${prefix}.`)) }))
    .filter((group) => group.types.length > 0);
  const [shown, show] = useState(0);
  return (
    <>
      {groups.length > 1 && (
        <div class="groups">
          <Tiles columns={groups.length}>
            {groups.map(({ title }, index) => (
              <button
                key={index}
                type="button"
                class="row"
                aria-current={index === shown}
                onClick={() => show(index)}
              >
                {t(title)}
              </button>
            ))}
          </Tiles>
        </div>
      )}
      {groups[shown]?.types.map((type) => (
        <Item
          key={type.use}
          label={titleOf(type.sample)}
          verbatim
          detail={aboutOf(type.sample)}
          onSelect={() => onPick(type)}
        />
      ))}
    </>
  );
}
