import type { ComponentChildren, VNode } from "preact";
import { useRef } from "preact/hooks";
import { clamp } from "../../sim/math/scalar.ts";
import { Glyph } from "../../ui/kit/glyph.tsx";
import { sharesOf, useGesture } from "./hooks.ts";

interface SliderProps {
  label: string;
  hint?: string;
  value: number;
  /** The value in words. */
  text: string;
  min: number;
  max: number;
  step: number;
  /** The knob goes to the finger. Otherwise it moves as far as the finger does, and a tap changes nothing. */
  jumps?: boolean;
  /** Marks to put on the track. */
  children?: ComponentChildren;
  onChange(value: number): void;
}

/** Drag along it, or step it with its arrows, which the left and right keys press. */
export function Slider({
  label,
  hint,
  value,
  text,
  min,
  max,
  step,
  jumps,
  children,
  onChange,
}: SliderProps): VNode {
  const grabbed = useRef(0);
  const share = (value - min) / (max - min || 1);

  function set(wanted: number): void {
    const next = clamp(Number((Math.round(wanted / step) * step).toFixed(3)), min, max);
    if (next !== value) onChange(next);
  }

  const follow = (event: PointerEvent): void =>
    set(min + (sharesOf(event)[0] - grabbed.current) * (max - min));
  const gesture = useGesture({
    sideways: !jumps,
    onPress(event) {
      grabbed.current = jumps ? 0 : sharesOf(event)[0] - share;
      if (jumps) follow(event);
    },
    onDrag: (_dx, _dy, event) => follow(event),
  });
  const arrow = (direction: "left" | "right", by: number, end: number): VNode => (
    <span
      class="arrow"
      aria-hidden="true"
      data-arrow={direction}
      data-end={value === end}
      onClick={() => set(value + by)}
    >
      <Glyph name={direction} />
    </span>
  );

  return (
    <div
      class="row slider"
      role="slider"
      tabIndex={0}
      aria-label={label}
      aria-valuemin={min}
      aria-valuemax={max}
      aria-valuenow={value}
      aria-valuetext={text}
      data-hint={hint}
    >
      {arrow("left", -step, min)}
      <span class="slide" {...gesture}>
        <span>{label}</span>
        <b>{text}</b>
        <span class="track" style={{ "--share": share }}>
          {children}
        </span>
      </span>
      {arrow("right", step, max)}
    </div>
  );
}

export const Mark = ({ share }: { share: number }): VNode => (
  <span class="mark" style={{ "--share": share }} />
);
