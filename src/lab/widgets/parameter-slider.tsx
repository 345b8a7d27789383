import type { VNode } from "preact";
import { t } from "../../i18n/index.ts";
import type { Parameter } from "../../sim/ai/index.ts";
import { codeLabel, formatValue } from "../format.ts";
import { Mark, Slider } from "./slider.tsx";

const STEPS: Record<Parameter["unit"], number> = {
  px: 5,
  "px/s": 5,
  s: 0.05,
  "/s": 0.1,
  "°": 1,
  "°/s": 10,
  share: 0.05,
  count: 1,
};

interface ParameterSliderProps {
  name: string;
  parameter: Parameter;
  value: number;
  /** The value that is marked on the track. */
  usual: number;
  onChange(value: number): void;
}

export function ParameterSlider({
  name,
  parameter: { about, min, max, unit },
  value,
  usual,
  onChange,
}: ParameterSliderProps): VNode {
  return (
    <Slider
      label={codeLabel(name)}
      verbatim
      hint={t(about)}
      value={value}
      text={formatValue(value, unit)}
      min={min}
      max={max}
      step={STEPS[unit]}
      onChange={onChange}
    >
      <Mark share={(usual - min) / (max - min)} />
    </Slider>
  );
}
