/** What a menu is made of. Every row is a real button, or a panel that the highlight can rest on. */
import type { ComponentChildren, VNode } from "preact";
import { useId } from "preact/hooks";
import { t } from "../../i18n/index.ts";
import { useApp } from "../context.ts";
import { Arrow } from "./arrow.tsx";

interface ItemProps {
  /** Also its whole accessible name. */
  label: string;
  /** For a style to know it by, in any language. */
  action?: string;
  icon?: ComponentChildren;
  /** A second, smaller line. */
  detail?: ComponentChildren;
  /** Shown at the row's end. */
  aside?: ComponentChildren;
  /** Shown above the softkeys while the row is highlighted. */
  hint?: string;
  /** Highlighted when the screen opens. */
  first?: boolean;
  /** Why it cannot be used now, which it says when it is selected. */
  disabled?: string | false;
  /** The browser must not translate its label. */
  verbatim?: boolean;
  onSelect(): void;
}

export function Item(props: ItemProps): VNode {
  const { label, action = label, icon, detail, aside, hint, first, disabled, verbatim, onSelect } = props;
  const { state } = useApp();
  const id = useId();
  return (
    <button
      type="button"
      class="row"
      aria-label={label}
      data-action={action}
      aria-describedby={detail ? id : undefined}
      data-hint={hint}
      data-first={first}
      aria-disabled={!!disabled}
      translate={!verbatim}
      onClick={disabled ? () => state.change({ notice: disabled }) : onSelect}
    >
      {icon && <span class="row-icon">{icon}</span>}
      <span class="row-text">
        {label}
        {detail && (
          <small id={id} translate>
            {detail}
          </small>
        )}
      </span>
      {aside}
    </button>
  );
}

/** Lays its items out as a grid of icons. */
export function Tiles({ columns, children }: { columns: number; children: ComponentChildren }): VNode {
  return (
    <div class="tiles" style={{ "--columns": columns }}>
      {children}
    </div>
  );
}

interface SettingProps<Value> {
  label: string;
  hint?: string;
  value: Value;
  onChange(value: NoInfer<Value>): void;
}

export function Toggle({ label, hint, value, onChange }: SettingProps<boolean>): VNode {
  return (
    <button
      type="button"
      class="row"
      role="switch"
      aria-checked={value}
      data-hint={hint}
      onClick={() => onChange(!value)}
    >
      <span class="row-text">{label}</span>
      <span class="switch" aria-hidden="true">
        {/* Translators: On a switch. At most 5 letters. */}
        {t(value ? "On" : "Off")}
      </span>
    </button>
  );
}

interface ChoiceProps<Value> extends SettingProps<Value> {
  options: readonly Value[];
  name(value: NoInfer<Value>): string;
  detail?: string;
  first?: boolean;
  /** The browser must not translate it. */
  verbatim?: boolean;
}

/** The arrows step through the options, and so does selecting the row. A tap on its label only highlights it. */
export function Choice<Value>(props: ChoiceProps<Value>): VNode {
  const { label, hint, value, onChange, options, name, detail, first, verbatim } = props;
  const step = (by: number): void =>
    onChange(options.at((options.indexOf(value) + by) % options.length) as Value);
  return (
    <button
      type="button"
      class="row choice"
      aria-label={t("{name}: {value}", { name: label, value: name(value) })}
      data-hint={hint}
      data-first={first}
      translate={!verbatim}
      onClick={({ target }) => (target as Element).closest(".choice-label") || step(1)}
    >
      <span class="row-text">
        <span class="choice-label">{label}</span>
        {detail && <small>{detail}</small>}
      </span>
      <Arrow direction="left" onPress={() => step(-1)} />
      <span class="choice-value">{name(value)}</span>
      <Arrow direction="right" onPress={() => step(1)} />
    </button>
  );
}

/** Text or a picture. The highlight stops on it, which is how keys and gamepads scroll a long screen. */
export function Panel({ title, children }: { title?: string; children: ComponentChildren }): VNode {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a scrolling page must be reachable by keys
    <div class="panel" tabIndex={0}>
      {title && <h2>{title}</h2>}
      {children}
    </div>
  );
}

/** Names and figures in two columns. */
export function Facts({ facts }: { facts: [name: string, value: ComponentChildren][] }): VNode {
  return (
    <dl class="facts">
      {facts.map(([name, value], index) => (
        <div key={index}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
