/** Choosing among the things that ranks open. */
import type { ComponentChildren, VNode } from "preact";
import { useId } from "preact/hooks";
import { isOpen, meritOf, rankThatOpens } from "../../career/ranks.ts";
import { plural, t } from "../../i18n/index.ts";
import { useApp } from "../context.ts";
import { Glyph } from "../kit/glyph.tsx";

type Kind = "plane" | "module" | "paint";

/** What the player must still do to open something, or undefined if it is open. */
export function useLock(kind: Kind, name: string): string | undefined {
  const { save } = useApp().store;
  const rank = rankThatOpens(kind, name);
  if (!rank || isOpen(save, kind, name)) return undefined;
  return t(
    plural(rank.merit - meritOf(save), "Opens at {rank}: # merit to go", "Opens at {rank}: # merit to go", {
      rank: t(rank.title),
    }),
  );
}

interface PickProps {
  kind: Kind;
  name: string;
  label: string;
  /** What it does. With this it is a row, and without it only its icon shows. */
  detail?: string;
  icon: ComponentChildren;
  chosen: boolean;
  onChoose(): void;
  /** Told whenever the highlight comes to it, so that a thing can be looked at before it is chosen or open. */
  onHighlight?(): void;
}

export function Pick({ kind, name, label, detail, icon, chosen, onChoose, onHighlight }: PickProps): VNode {
  const lock = useLock(kind, name);
  const { state } = useApp();
  const id = useId();
  return (
    <button
      type="button"
      class="row pick"
      aria-label={label}
      aria-describedby={id}
      aria-pressed={chosen}
      aria-disabled={!!lock}
      data-first={chosen}
      onClick={lock ? () => state.change({ notice: lock }) : onChoose}
      onFocus={onHighlight}
    >
      <span class="row-icon">{icon}</span>
      <span class="row-text" hidden={!detail}>
        {label}
        <span id={id}>
          <small>{detail}</small>
          {lock && <small class="lock">{lock}</small>}
        </span>
      </span>
      <span class="pick-mark">{(lock || chosen) && <Glyph name={lock ? "lock" : "tick"} />}</span>
    </button>
  );
}
