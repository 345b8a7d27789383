import type { ComponentChildren, VNode } from "preact";
import { useRef } from "preact/hooks";
import { clamp } from "../../sim/internal.ts";
import { Arrow } from "../../ui/kit/arrow.tsx";
import { pointerPosition, useGesture } from "../../ui/kit/gesture.ts";

interface SliderProps {
  label: string;
  /** The label is a name in code, which nothing must translate. */
  verbatim?: boolean;
  hint?: string;
  value: number;
  /** The formatted value. */
  text: string;
  min: number;
  max: number;
  step: number;
  /** The thumb jumps to the finger. Otherwise it moves by the drag distance, and a tap changes nothing. */
  jumps?: boolean;
  /** Marks to put on the track. */
  children?: ComponentChildren;
  onChange(value: number): void;
}

/** Changed by dragging, by its arrows, or by the left and right keys. */
export function Slider({
  label,
  verbatim,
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
  const grabOffset = useRef(0);
  const share = (value - min) / (max - min || 1);

  function set(wanted: number): void {
    const next = clamp(Number((Math.round(wanted / step) * step).toFixed(3)), min, max);
    if (next !== value) onChange(next);
  }

  const follow = (event: PointerEvent): void =>
    set(min + (pointerPosition(event)[0] - grabOffset.current) * (max - min));
  const gesture = useGesture({
    horizontal: !jumps,
    onPress(event) {
      grabOffset.current = jumps ? 0 : pointerPosition(event)[0] - share;
      if (jumps) follow(event);
    },
    onDrag: (_dx, _dy, event) => follow(event),
  });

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
      translate={!verbatim}
    >
      <Arrow direction="left" atEnd={value === min} onPress={() => set(value - step)} />
      <span class="slider-body" {...gesture}>
        <span>{label}</span>
        <b>{text}</b>
        <span class="track" style={{ "--share": share }}>
          {children}
        </span>
      </span>
      <Arrow direction="right" atEnd={value === max} onPress={() => set(value + step)} />
    </div>
  );
}

export const Mark = ({ share }: { share: number }): VNode => (
  <span class="mark" style={{ "--share": share }} />
);
