/** Lists of behaviours and exits, the vocabulary to add to them from, and the page of each. */
import type { VNode } from "preact";
import { type Content, contentKind, type EnemyKind, isBoss } from "../../sim/internal.ts";
import {
  borrowedNode,
  kindsBroughtBy,
  type LabelledNode,
  type MindNode,
  NODE_TYPES,
  type NodeType,
  PACK_LIMITS,
  type PackEnemy,
  type PackNode,
  paramsOf,
} from "../../sim/tooling.ts";
import { capitalise } from "../../ui/format.ts";
import { Choice, Item, Panel } from "../../ui/kit/rows.tsx";
import { humanise } from "../format.ts";
import { ParameterSlider } from "../widgets/parameter-slider.tsx";
import { AddItem, PageHeading, type PartProps, partAt } from "./part.tsx";
import { pickKind } from "./pickers.tsx";

const GROUPS = { guns: "Guns", moves: "Moves", traits: "Traits", when: "When" };
/** What a new word that brings enemies brings, until another is picked. */
const BROUGHT: Record<string, string> = {
  "moves.dropMines": "mine",
  "guns.escort": "wingmate",
  "guns.summon": "drone",
};

/** The behaviour or condition, before the pack's own settings. */
const definitionOf = ({ use, from }: PackNode): MindNode =>
  (from ? borrowedNode(from, use) : NODE_TYPES.get(use)?.sample) as MindNode;

const titleOf = ({ name }: MindNode): string => capitalise(humanise(name));

export const namesOf = (nodes: PackNode[] = []): string =>
  nodes.map((node) => titleOf(definitionOf(node))).join(", ");

interface NodeProps extends PartProps {
  /** The states that an exit may lead to. */
  targets?: string[];
}

export function NodeList({
  lab,
  path,
  title,
  type,
  targets,
}: NodeProps & { title: string; type: MindNode["type"] }): VNode {
  const { value: nodes = [], set } = partAt<PackNode[]>(lab, path);
  const [pattern] = Object.keys(lab.editor.draft.pack.patterns ?? {});
  const open = (index: number): void =>
    lab.open(() => <NodePage lab={lab} path={[...path, index]} targets={targets} />);

  function add({ use, needs }: NodeType): void {
    lab.close();
    const node = {
      use,
      to: targets?.[0],
      ...(needs && { [needs]: needs === "pattern" ? pattern : BROUGHT[use] }),
    };
    if (set([nodes.length], JSON.parse(JSON.stringify(node)))) open(nodes.length);
  }

  const words = [...NODE_TYPES.values()].filter(
    ({ sample, needs }) => sample.type === type && (needs !== "pattern" || pattern),
  );
  const vocabulary = (): VNode => (
    <>
      {Object.entries(GROUPS).map(([group, heading]) => {
        const own = words.filter(({ use }) => use.startsWith(group));
        return [
          own.length > 0 && <h2 key={group}>{heading}</h2>,
          own.map((word) => (
            <Item
              key={word.use}
              label={titleOf(word.sample)}
              detail={word.sample.about}
              onSelect={() => add(word)}
            />
          )),
        ];
      })}
    </>
  );

  return (
    <>
      <h2>{title}</h2>
      {nodes.map((node, index) => (
        <Item
          key={index}
          label={titleOf(definitionOf(node))}
          hint={definitionOf(node).about}
          aside={targets && <small>&gt; {humanise(node.to as string)}</small>}
          onSelect={() => open(index)}
        />
      ))}
      <AddItem
        count={nodes.length}
        most={PACK_LIMITS.nodes}
        label={type === "condition" ? "Add an exit" : "Add a behaviour"}
        onSelect={() => lab.open(vocabulary)}
      />
    </>
  );
}

/** Whether a kind is the named one, or brings it in the end. Nothing may bring itself. */
const leadsTo = (kind: EnemyKind, name: string | undefined, content: Content): boolean =>
  kind.name === name ||
  kindsBroughtBy(kind).some((each) => leadsTo(contentKind(content, each), name, content));

const choiceName = (option: unknown): string =>
  typeof option === "string" ? capitalise(humanise(option)) : option ? "Yes" : "No";

function NodePage({ lab, path, targets }: NodeProps): VNode | null {
  const { value: node, set } = partAt<PackNode>(lab, path);
  if (!node) return null;
  const { scene } = lab.sandbox;
  const definition = definitionOf(node);
  const owner = partAt<PackEnemy>(lab, path.slice(0, 2)).value?.name;
  const word = node.from ? undefined : NODE_TYPES.get(node.use);
  const valuesWith = (settings?: object): Record<string, number> =>
    paramsOf({ ...definition, values: { ...definition.values, ...settings } } as LabelledNode, {
      skill: scene.threat,
      tune: {},
    });
  const [values, usual] = [valuesWith(node), valuesWith()];
  const choices: NodeType["options"] = {
    ...(targets && { to: targets }),
    ...(word?.needs === "pattern" && { pattern: Object.keys(lab.editor.draft.pack.patterns ?? {}) }),
    ...word?.options,
  };
  return (
    <>
      <PageHeading lab={lab} onRemove={() => set([])}>
        <Panel title={titleOf(definition)}>
          <small>{definition.about}</small>
        </Panel>
      </PageHeading>
      {word?.needs === "enemy" && (
        <Item
          label="Brings"
          aside={<small>{scene.content.kinds.get(node.enemy as string)?.title}</small>}
          onSelect={() =>
            pickKind(
              lab,
              (kind) => !isBoss(kind) && kind.role !== "part" && !leadsTo(kind, owner, scene.content),
              ({ name }) => set(["enemy"], name),
            )
          }
        />
      )}
      {Object.entries(choices).map(([name, options]) => (
        <Choice<unknown>
          key={name}
          label={name === "to" ? "Leads to" : capitalise(name)}
          options={options}
          name={choiceName}
          value={node[name] ?? definition.choices?.[name]}
          onChange={(option) => set([name], option)}
        />
      ))}
      {Object.entries(definition.parameters).map(([name, parameter]) => (
        <ParameterSlider
          key={name}
          name={name}
          parameter={parameter}
          value={values[name] as number}
          usual={usual[name] as number}
          onChange={(value) => set([name], value)}
        />
      ))}
    </>
  );
}
