/** The page of one behaviour, condition or node of a tree: its choices and its sliders. */
import type { VNode } from "preact";
import { msg, t } from "../../i18n/index.ts";
import { type Content, contentKind, type EnemyKind, isBoss, type Message } from "../../sim/internal.ts";
import { kindsBroughtBy, type NodeType, type PackEnemy, type PackNode } from "../../sim/tooling.ts";
import { Choice, Item, Panel } from "../../ui/kit/rows.tsx";
import { aboutOf, definitionOf, freeStateNames, titleOf, valuesOf } from "../editor/nodes.ts";
import { nodeTypeOf } from "../editor/tree-edits.ts";
import { codeLabel, isOwn, kindTitle } from "../format.ts";
import { ParameterSlider } from "../widgets/parameter-slider.tsx";
import { pickNode } from "./node-picker.tsx";
import { PageHeading, type PartProps, partAt } from "./part.tsx";
import { pickKind } from "./pickers.tsx";

export interface NodeProps extends PartProps {
  /** The states that an exit may lead to. */
  targets?: string[];
}

/** Any other choice goes by its name in code. */
const LABELS: Record<string, Message> = {
  // Translators: the state that an exit leads to.
  to: msg("Leads to"),
  // Translators: the mark, such as "!", by which an enemy shows what it is thinking.
  tell: msg("Sign"),
};

/** Whether a kind is the named one, or brings it in the end. Nothing may bring itself. */
const leadsTo = (kind: EnemyKind, name: string | undefined, content: Content): boolean =>
  kind.name === name ||
  kindsBroughtBy(kind).some((each) => leadsTo(contentKind(content, each), name, content));

function choiceName(option: unknown): string {
  if (typeof option === "boolean") return option ? t("Yes") : t("No");
  return option === undefined ? t("None") : codeLabel(`${option}`);
}

export function NodePage({
  lab,
  path,
  targets,
  onRemove,
}: NodeProps & { onRemove(): boolean }): VNode | null {
  const { value: node, set } = partAt<PackNode>(lab, path);
  if (!node) return null;
  const { content, threat } = lab.sandbox.scene;
  const { pack } = lab.editor.draft;
  const definition = definitionOf(node);
  const type = nodeTypeOf(node);
  const [values, usual] = [valuesOf(definition, node, threat), valuesOf(definition, {}, threat)];
  const choices: Record<string, readonly unknown[]> = {
    ...(targets && { to: targets }),
    ...(type?.needs === "pattern" && { pattern: Object.keys(pack.patterns ?? {}) }),
    ...(type?.needs === "name" && { name: [node.name, ...freeStateNames(pack, path)].sort() }),
    ...type?.options,
    ...(type?.options.tell && { tell: [undefined, ...type.options.tell] }),
  };

  const brought = content.kinds.get(node.enemy as string);
  const owner = partAt<PackEnemy>(lab, path.slice(0, 2)).value?.name;
  const canBring = (kind: EnemyKind): boolean =>
    !isBoss(kind) && kind.role !== "part" && !leadsTo(kind, owner, content);

  /** It must take the same children and, outside a tree, be of the same type. */
  function canReplace({ sample, children }: NodeType): boolean {
    const isInTree = path.at(-2) === "children";
    const isLeaf = !children?.[1] && !type?.children?.[1];
    if (isInTree && isLeaf) return true;
    return sample.type === definition.type && `${children}` === `${type?.children}`;
  }

  const { to, children } = node;
  const replace = (next: PackNode): boolean =>
    set([], { ...next, ...(to !== undefined && { to }), ...(children?.length && { children }) });

  return (
    <>
      <PageHeading lab={lab} onRemove={onRemove} onSwap={() => pickNode({ lab, path }, canReplace, replace)}>
        <Panel>
          <h2 translate={false}>{titleOf(definition)}</h2>
          <small>{aboutOf(definition)}</small>
        </Panel>
      </PageHeading>
      {type?.needs === "enemy" && (
        <Item
          // Translators: which enemy this behaviour launches or drops.
          label={t("Brings")}
          aside={brought && <small translate={!isOwn(brought)}>{kindTitle(brought)}</small>}
          onSelect={() => pickKind(lab, canBring, ({ name }) => set(["enemy"], name))}
        />
      )}
      {Object.entries(choices).map(([name, options]) => (
        <Choice<unknown>
          key={name}
          label={LABELS[name] ? t(LABELS[name]) : codeLabel(name)}
          verbatim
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
