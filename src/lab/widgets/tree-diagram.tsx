import type { VNode } from "preact";
import { t } from "../../i18n/index.ts";
import { branchOf, type TreeView } from "../../sim/tooling.ts";
import { Glyph } from "../../ui/kit/glyph.tsx";
import { humanise } from "../format.ts";

const MARKS = { running: "right", success: "tick", failure: "cross" } as const;

export const StatusMark = ({ status }: Pick<TreeView, "status">): VNode => (
  <span class="status-mark" data-status={status}>
    {status !== "idle" && <Glyph name={MARKS[status]} />}
  </span>
);

interface Line extends TreeView {
  depth: number;
}

const linesOf = (view: TreeView, keep: (line: TreeView) => boolean, depth = 0): Line[] =>
  keep(view)
    ? [{ ...view, depth }, ...view.children.flatMap((child) => linesOf(child, keep, depth + 1))]
    : [];

/** What is left out of a tree that is too long, least first: nothing, what was not reached, and all that is not running. */
const FILTERS = [
  (): boolean => true,
  ({ status }: TreeView): boolean => status !== "idle",
  ({ status }: TreeView): boolean => status === "running",
];

/** A tree as an outline of at most `room` lines, if it can be, with the running branch lit. */
export function TreeDiagram({
  view,
  room = Number.POSITIVE_INFINITY,
}: {
  view: TreeView;
  room?: number;
}): VNode {
  const outlines = FILTERS.map((keep) => linesOf(view, keep));
  const lines = outlines.find(({ length }) => length <= room) ?? (outlines.at(-1) as Line[]);
  return (
    <ul class="tree-diagram" aria-label={t("Behaviour tree")}>
      {lines.map(({ node, status, depth }) => (
        <li
          key={node.label}
          style={{ "--depth": depth }}
          data-status={status}
          aria-current={status === "running"}
        >
          <StatusMark status={status} />
          <span translate={false}>{branchOf(node) ? `"${branchOf(node)?.name}"` : humanise(node.name)}</span>
        </li>
      ))}
    </ul>
  );
}
