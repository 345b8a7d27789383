import * as v from "valibot";
import { kindsBroughtBy } from "./ai/tunables.ts";
import { BUILT_IN } from "./built-in.ts";
import { createWorldWith } from "./create.ts";
import { type EnemyKind, KIND_LIST } from "./enemies/kind.ts";
import { attachContent, type Content, extendContent } from "./game-content.ts";
import type { WorldOptions } from "./options.ts";
import { type Stage, StageSchema } from "./stage.ts";
import { step } from "./step.ts";
import { check, fields, isObject, listOf, mismatch, oneOf } from "./validation.ts";
import { waveSchema } from "./waves/schema.ts";
import type { Input, World } from "./world.ts";

export interface GameOptions {
  /** Added to the built-in kinds. One with a built-in kind's name replaces it, in this game only. */
  kinds?: readonly EnemyKind[];
  /** Played after the built-in stages. */
  stages?: readonly Stage[];
}

export interface Game {
  createWorld(options: WorldOptions): World;
  /** Also plays on from a copy of one of its worlds, such as one read back from JSON. */
  step(world: World, input: Input): void;
}

export const STAGE_LIST = listOf<Stage>("results of stage()", isObject);

const GameOptionsSchema = fields({ kinds: v.optional(KIND_LIST, []), stages: v.optional(STAGE_LIST, []) });

/** A game with the built-in content and yours. Games share nothing that changes, so any number can run at once. */
export function createGame(options: GameOptions = {}): Game {
  const { kinds, stages } = check("createGame", GameOptionsSchema, options);
  const content = extendContent(BUILT_IN, kinds, stages);
  checkKinds("createGame.kinds", kinds, content);
  checkStages("createGame.stages", stages, content);
  return {
    createWorld: (worldOptions) => createWorldWith(content, worldOptions),
    step: (world, input) => step(attachContent(world, content), input),
  };
}

export function checkKinds(list: string, kinds: readonly EnemyKind[], content: Content): void {
  const known = oneOf([...content.kinds.keys()]);
  for (const kind of kinds) {
    if (content.kinds.get(kind.name) !== kind) {
      throw new RangeError(`${list}: two kinds are named "${kind.name}"`);
    }
    for (const name of kindsBroughtBy(kind)) check(`${list}: what ${kind.name} brings`, known, name);
  }
}

export function checkStages(name: string, stages: readonly Stage[], content: Content): void {
  const withRole = (role: EnemyKind["role"]): v.GenericSchema<string> =>
    oneOf([...content.kinds.values()].filter((kind) => kind.role === role).map((kind) => kind.name));
  const schema = fields({
    ...StageSchema.entries,
    midboss: v.optional(withRole("midboss")),
    boss: withRole("boss"),
    waves: v.array(waveSchema(content), ({ input }) => mismatch("a list of waves", input)),
  });
  check(name, v.array(schema), stages);
}
