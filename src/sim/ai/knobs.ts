import type { EnemyKind } from "../enemies/kind.ts";
import { namesFor, unitsOf } from "./mind.ts";
import type { Parameter, Scaled } from "./parameter.ts";

/** One of a kind's parameters, as a wave's `tune` or a slider can set it. */
export interface Knob extends Parameter {
  /** Its full name first, such as `chase.tracker.speed`, then the shorter ones that also set it. */
  names: string[];
  /** What the kind sets it to. */
  setting: Scaled;
}

export const knobsOf = ({ mind }: EnemyKind): Knob[] =>
  unitsOf(mind).flatMap((unit) =>
    Object.entries(unit.parameters).map(([name, parameter]) => ({
      ...parameter,
      names: namesFor(unit, name),
      setting: unit.values[name] ?? parameter.value,
    })),
  );
