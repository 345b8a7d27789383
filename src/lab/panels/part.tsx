/** What the pages that each edit one part of the pack have in common. */
import type { ComponentChildren, ComponentProps, VNode } from "preact";
import { t } from "../../i18n/index.ts";
import { Item, Tiles } from "../../ui/kit/rows.tsx";
import type { LabContext, PanelProps } from "../context.ts";
import { type Path, valueAt, withValue } from "../editor/pack-edits.ts";

export interface PartProps extends PanelProps {
  path: Path;
}

interface Part<Value> {
  /** Undefined once Undo has taken it away. */
  value: Value | undefined;
  /** Attempts to set something within it or, with no `value`, to remove that. */
  set(field: Path, value?: unknown): boolean;
}

export const partAt = <Value,>(lab: LabContext, path: Path): Part<Value> => ({
  value: valueAt(lab.editor.draft.pack, path),
  set(field, value) {
    const whole = [...path, ...field];
    // A drag along a slider is one step to undo.
    return lab.edit(
      withValue(lab.editor.draft.pack, whole, value),
      typeof value === "number" ? whole.join() : undefined,
    );
  },
});

/** Names in code or an author's own words, for a row's detail. The browser must not translate them. */
export const verbatim = (text: string): VNode | false => text !== "" && <span translate={false}>{text}</span>;

/** A row that adds to a list, and says so once the list is as long as a pack allows. */
export function AddItem({
  count,
  most,
  ...item
}: ComponentProps<typeof Item> & { count: number; most: number }): VNode {
  const limit = count >= most && t("The limit is {most}.", { most });
  return <Item {...item} disabled={limit} detail={limit} />;
}

interface HeadingProps extends PanelProps {
  onRemove(): boolean;
  onSwap?(): void;
  /** Why it cannot be removed, if it cannot. */
  needed?: string | false;
  children: ComponentChildren;
}

/** A page's first row. It closes once `onRemove` has succeeded. */
export function PageHeading({ lab, onRemove, onSwap, needed, children }: HeadingProps): VNode {
  return (
    <div class="with-extra page-heading">
      {children}
      <Tiles columns={onSwap ? 2 : 1}>
        {onSwap && <Item label={t("Swap")} onSelect={onSwap} />}
        <Item label={t("Remove")} onSelect={() => (needed ? lab.say(needed) : onRemove() && lab.close())} />
      </Tiles>
    </div>
  );
}
