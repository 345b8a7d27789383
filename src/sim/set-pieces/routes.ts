/** The parts of a stage that differ from run to run: those that the seed picks, and the fork that the player does. */
import * as v from "valibot";
import { createRng, pick } from "../math/random.ts";
import { SUPPLIES, type Supply } from "../names.ts";
import type { Stage } from "../stage.ts";
import { check, fields, isObject, listOf, oneOf, textOf } from "../validation.ts";
import type { Wave } from "../waves/wave.ts";

export const SIDES = ["left", "right"] as const;
export type Side = (typeof SIDES)[number];

/** A run flies one of these lists of waves, and the seed says which. */
export interface Alternatives<Name extends string = string> {
  branches: Wave<Name>[][];
}

/** What the player is shown of one side of a fork. */
export interface Signpost {
  title: string;
  /** What lies that way, in a few words. */
  hint: string;
  /** Dropped as the branch is taken. */
  gives: Supply;
}

export interface Branch<Name extends string = string> extends Signpost {
  waves: (Wave<Name> | Alternatives<Name>)[];
}

export type Fork<Name extends string = string> = Record<Side, Branch<Name>>;
export type StagePart<Name extends string = string> = Wave<Name> | Alternatives<Name> | Fork<Name>;

/** An index into a stage's waves or, on a fork's branches, one for each side. */
export type RouteStep = number | Record<Side, number>;

/** The lengths are what a sign has room for. */
export const SignpostSchema = fields({ title: textOf(1, 10), hint: textOf(1, 36), gives: oneOf(SUPPLIES) });

const BranchSchema = fields({
  ...SignpostSchema.entries,
  waves: v.pipe(
    listOf<Wave>("waves like wave(name, [at(0, …)])", isObject),
    v.check((waves) => waves.length > 0, "a branch needs at least one wave"),
    v.check((waves) => !waves.some((each) => "left" in each), "a branch cannot hold another fork"),
  ),
});

export const either = <Name extends string = string>(
  ...branches: Wave<NoInfer<Name>>[][]
): Alternatives<Name> => ({ branches });

/** A run flies both parts, and the seed says which comes first. */
export const eitherOrder = <Name extends string = string>(
  one: Wave<NoInfer<Name>>[],
  other: Wave<NoInfer<Name>>[],
): Alternatives<Name> => either<Name>([...one, ...other], [...other, ...one]);

/** A run flies one of the two branches, and the player says which by flying to its side. */
export function fork<Name extends string = string>(branches: Fork<NoInfer<Name>>): Fork<Name> {
  check("fork", fields({ left: BranchSchema, right: BranchSchema }), branches);
  return branches;
}

const isFork = (part: StagePart): part is Fork => "left" in part;

function wavesIn<Name extends string>(part: StagePart<Name>): Wave<Name>[] {
  if ("left" in part) return [...part.left.waves, ...part.right.waves].flatMap(wavesIn);
  return "branches" in part ? part.branches.flat() : [part];
}

/** Every way of taking one list from each of the choices in turn. */
const combinations = <Step>(choices: Step[][][]): Step[][] =>
  choices.reduce<Step[][]>(
    (sofar, lists) => sofar.flatMap((route) => lists.map((list) => [...route, ...list])),
    [[]],
  );

const indexesOf = (part: Wave | Alternatives, waves: Wave[]): number[][] =>
  ("branches" in part ? part.branches : [[part]]).map((list) => list.map((each) => waves.indexOf(each)));

/** Both sides have as many waves, so a wave's number means the same on either to checkpoints, challenges and the guns' power. */
function stepsOf({ left, right }: Fork, waves: Wave[]): RouteStep[][] {
  const routesOf = (branch: Branch): number[][] =>
    combinations(branch.waves.map((part) => indexesOf(part, waves)));
  return routesOf(left).flatMap((one) =>
    routesOf(right).map((other) => {
      if (one.length !== other.length) {
        throw new RangeError(
          `fork: both branches must be as many waves long, but left has ${one.length} and right ${other.length}`,
        );
      }
      return one.map((index, step) => ({ left: index, right: other[step] as number }));
    }),
  );
}

const signpostOf = ({ title, hint, gives }: Branch): Signpost => ({ title, hint, gives });

/** Each wave once, every route through them, and the fork's signposts. */
export function routesThrough<Name extends string>(
  parts: StagePart<Name>[],
): Pick<Stage<Name>, "waves" | "routes" | "signposts"> {
  if (!parts.some((part) => "branches" in part || isFork(part))) return { waves: parts as Wave<Name>[] };
  const [flown, second] = (parts as StagePart[]).filter(isFork);
  if (second) throw new RangeError("stage.waves: a stage can have only one fork");
  const waves = [...new Set(parts.flatMap(wavesIn))];
  const routes = combinations<RouteStep>(
    parts.map((part) => ("left" in part ? stepsOf(part, waves) : indexesOf(part, waves))),
  );
  return {
    waves,
    routes,
    ...(flown && { signposts: { left: signpostOf(flown.left), right: signpostOf(flown.right) } }),
  };
}

/** The route through a stage that a seed picks. */
export function routeOf({ title, waves, routes }: Stage, seed: number): RouteStep[] {
  if (!routes) return [...waves.keys()];
  const rng = createRng(seed, ...Array.from(title, (letter) => letter.charCodeAt(0)));
  return pick(rng, routes);
}

/** The waves of a route, in order, for one who takes this side of any fork. */
export const wavesAlong = ({ waves }: Stage, route: RouteStep[], side: Side): Wave[] =>
  route.map((step) => waves[typeof step === "number" ? step : step[side]] as Wave);
