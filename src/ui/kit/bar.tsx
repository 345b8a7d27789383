import type { VNode } from "preact";
import { percent } from "../../i18n/format.ts";
import { clamp } from "../../sim/internal.ts";
import { Arrow } from "./arrow.tsx";
import { pointerPosition, useGesture } from "./gesture.ts";

/** A bar moves in tenths. */
const STEPS_PER_UNIT = 10;

interface BarProps {
  label: string;
  hint: string;
  /** Shown as a percentage. */
  value: number;
  min: number;
  max: number;
  onChange(value: number): void;
}

/** An amount. Tap a point on its bar, slide along it, or step it with the arrows. */
export function Bar({ label, hint, value, min, max, onChange }: BarProps): VNode {
  function set(wanted: number): void {
    const next = clamp(Math.round(wanted * STEPS_PER_UNIT) / STEPS_PER_UNIT, min, max);
    if (next !== value) onChange(next);
  }

  function follow(event: PointerEvent): void {
    // A slide makes no click, so it has to highlight the row itself.
    (event.currentTarget as Element).parentElement?.focus({ preventScroll: true });
    set(min + pointerPosition(event)[0] * (max - min));
  }

  const gesture = useGesture({
    horizontal: true,
    onDrag: (_dx, _dy, event) => follow(event),
    onEnd: (how, event) => how === "tap" && follow(event),
  });

  return (
    <div
      class="row amount"
      role="slider"
      tabIndex={0}
      aria-label={label}
      aria-valuemin={Math.round(min * 100)}
      aria-valuemax={Math.round(max * 100)}
      aria-valuenow={Math.round(value * 100)}
      aria-valuetext={percent(value)}
      data-hint={hint}
    >
      <span class="row-text">
        <span>{label}</span>
        <b>{percent(value)}</b>
      </span>
      <Arrow direction="left" atEnd={value <= min} onPress={() => set(value - 1 / STEPS_PER_UNIT)} />
      <span class="gauge-area" {...gesture}>
        <span class="gauge" style={{ "--share": (value - min) / (max - min) }} />
      </span>
      <Arrow direction="right" atEnd={value >= max} onPress={() => set(value + 1 / STEPS_PER_UNIT)} />
    </div>
  );
}
