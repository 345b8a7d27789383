/** Parts of a stage that the seed chooses between. */
import { createRng, pick } from "../math/random.ts";
import type { Stage } from "../stage.ts";
import type { Wave } from "../waves/wave.ts";

/** A run flies one of the branches. */
export interface Fork<Name extends string = string> {
  branches: Wave<Name>[][];
}

export const either = <Name extends string = string>(...branches: Wave<NoInfer<Name>>[][]): Fork<Name> => ({
  branches,
});

/** A run flies both parts, and the seed says which comes first. */
export const eitherOrder = <Name extends string = string>(
  one: Wave<NoInfer<Name>>[],
  other: Wave<NoInfer<Name>>[],
): Fork<Name> => either<Name>([...one, ...other], [...other, ...one]);

/** Each wave once, and every route through the forks as indexes into them. */
export function routesThrough<Name extends string>(
  parts: (Wave<Name> | Fork<Name>)[],
): Pick<Stage<Name>, "waves" | "routes"> {
  if (!parts.some((part) => "branches" in part)) return { waves: parts as Wave<Name>[] };
  const forks = parts.map((part) => ("branches" in part ? part.branches : [[part]]));
  const waves = [...new Set(forks.flat(2))];
  const routes = forks.reduce<number[][]>(
    (sofar, branches) =>
      sofar.flatMap((route) =>
        branches.map((branch) => [...route, ...branch.map((each) => waves.indexOf(each))]),
      ),
    [[]],
  );
  return { waves, routes };
}

/** The waves of a stage that a seed flies, in order. */
export function wavesOf({ title, waves, routes }: Stage, seed: number): Wave[] {
  if (!routes) return waves;
  const rng = createRng(seed, ...Array.from(title, (letter) => letter.charCodeAt(0)));
  return pick(rng, routes).map((index) => waves[index] as Wave);
}
