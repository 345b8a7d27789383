import * as v from "valibot";
import { LANDSCAPES, type Landscape, MUSIC, type Music } from "./names.ts";
import { MAX_POWER } from "./player/power.ts";
import {
  type RouteStep,
  routesThrough,
  type Side,
  type Signpost,
  SignpostSchema,
  type StagePart,
} from "./set-pieces/routes.ts";
import { BOOLEAN, check, fields, isObject, listOf, mismatch, oneOf, TEXT, wholeFrom } from "./validation.ts";
import type { Wave } from "./waves/wave.ts";

/** A medal that only one stage has. It is won the moment that `world.tally.feats[feat]` reaches `count`. */
export interface StageMedal {
  /** Saves keep it by this name. */
  name: string;
  /** Up to 16 characters. */
  title: string;
  /** What to do, as one short sentence: "Outwit 4 dodgers." */
  goal: string;
  feat: string;
  count: number;
}

/** `Name` is the kinds that it may use. Narrow it, and a misspelt name does not compile. */
export interface Stage<Name extends string = string> {
  title: string;
  briefing: string;
  landscape: Landscape;
  /** Boss Rush and the Arms Race's back way send it. The campaign does not, so give it a wave of its own too. */
  midboss?: Name;
  /** Comes after the last wave. Its role must be `boss`. */
  boss: Name;
  waves: Wave<Name>[];
  /** The orders in which its waves may be flown, as indexes. The seed picks one. `stage` works them out. */
  routes?: RouteStep[][];
  /** What the player is shown at its fork, if it has one. `stage` works these out too. */
  signposts?: Record<Side, Signpost>;
  /** Each wave waits until all of the one before is gone. Otherwise they overlap as the director paces them. */
  untilClear?: boolean;
  /** The tune for its waves, if not its landscape's. */
  music?: Music;
  /** The level of the guns at its start, from 1 to 10, if not what its place in the campaign gives. */
  power?: number;
  /** Besides the three that every stage has. */
  medals?: StageMedal[];
}

export const StageSchema = fields({
  title: TEXT,
  briefing: TEXT,
  landscape: oneOf(LANDSCAPES),
  midboss: v.optional(TEXT),
  boss: TEXT,
  waves: listOf<Wave>("waves like wave(name, [at(0, …)])", isObject),
  routes: v.optional(listOf<RouteStep[]>("lists of indexes", Array.isArray)),
  signposts: v.optional(fields({ left: SignpostSchema, right: SignpostSchema })),
  untilClear: v.optional(BOOLEAN),
  music: v.optional(oneOf(MUSIC)),
  power: v.optional(wholeFrom(1, MAX_POWER)),
  medals: v.optional(
    v.array(
      fields({ name: TEXT, title: TEXT, goal: TEXT, feat: TEXT, count: wholeFrom(1, 9999) }),
      ({ input }) => mismatch("a list of medals", input),
    ),
  ),
});

/** Describes a stage. Its waves and the kinds that it names are checked when it is given to a game. */
export function stage<Name extends string = string>(
  description: Omit<Stage<NoInfer<Name>>, "waves" | "routes" | "signposts"> & {
    waves: StagePart<NoInfer<Name>>[];
  },
): Stage<Name> {
  check("stage", StageSchema, description);
  return { ...description, ...routesThrough<Name>(description.waves) };
}
