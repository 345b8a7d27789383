import * as v from "valibot";
import { LANDSCAPES, type Landscape } from "./names.ts";
import { check, fields, isObject, listOf, oneOf, TEXT } from "./validation.ts";
import type { Wave } from "./waves/wave.ts";

/** `Name` is the kinds that it may use. Narrow it, and a misspelt name does not compile. */
export interface Stage<Name extends string = string> {
  title: string;
  briefing: string;
  landscape: Landscape;
  /** Endless and Daily send it halfway through. The campaign does not, so give it a wave of its own too. */
  midboss?: Name;
  /** Comes after the last wave. Its role must be `boss`. */
  boss: Name;
  waves: Wave<Name>[];
}

export const StageSchema = fields({
  title: TEXT,
  briefing: TEXT,
  landscape: oneOf(LANDSCAPES),
  midboss: v.optional(TEXT),
  boss: TEXT,
  waves: listOf<Wave>("waves like wave(name, [at(0, …)])", isObject),
});

/** Describes a stage. Its waves and the kinds that it names are checked when it is given to a game. */
export function stage<Name extends string = string>(description: Stage<NoInfer<Name>>): Stage<Name> {
  check("stage", StageSchema, description);
  return description;
}
