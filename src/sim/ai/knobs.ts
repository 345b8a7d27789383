import { BUILT_IN } from "../built-in.ts";
import type { EnemyKind } from "../enemies/kind.ts";
import { kindNamed } from "../game-content.ts";
import { behavioursOf, namesFor, unitsOf } from "./mind.ts";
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

/** The kinds that come with one: its parts, and whatever it launches. */
export function kindsBroughtBy({ mind, mounts }: EnemyKind): string[] {
  const kinds = [
    ...mounts.map(({ kind }) => kind),
    ...behavioursOf(mind).flatMap(({ brings }) => brings ?? []),
  ];
  return [...new Set(kinds)];
}

/** A kind's knobs, then those of all that it brings, under names such as `silo.missile.speed`. */
export const familyKnobsOf = (
  kind: EnemyKind,
  content = BUILT_IN,
  ancestors: string[] = [kind.name],
): Knob[] => [
  ...knobsOf(kind),
  ...kindsBroughtBy(kind)
    .filter((child) => !ancestors.includes(child))
    .flatMap((child) =>
      familyKnobsOf(kindNamed(content, child), content, [...ancestors, child]).map((knob) => ({
        ...knob,
        names: knob.names.map((name) => `${child}.${name}`),
      })),
    ),
];
