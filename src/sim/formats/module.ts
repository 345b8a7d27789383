/** A module of one's own gives what a pack gives, as its exports. */

import { BUILT_IN } from "../built-in.ts";
import { isKind } from "../enemies/kind.ts";
import { checkKinds, checkStages } from "../game.ts";
import { extendContent } from "../game-content.ts";
import type { Stage } from "../stage.ts";
import { check, isObject } from "../validation.ts";
import { waveSchema } from "../waves/schema.ts";
import type { Wave } from "../waves/wave.ts";
import type { Bundle } from "./build.ts";
import { isPack } from "./files.ts";
import { openPack } from "./open.ts";

export const isStage = (value: unknown): value is Stage => isObject(value) && "landscape" in value;
export const isWave = (value: unknown): value is Wave => isObject(value) && "squadrons" in value;

/** Gathers and checks the kinds, waves and stages that a module exports, singly or in lists, or its default pack. */
export function bundleOf(exports: Record<string, unknown>, { mayBeEmpty = false } = {}): Bundle {
  const { default: pack } = exports;
  // Code may give `{ kinds, stages }` as its default, as `createGame` takes them.
  if (isPack(pack) && !("kinds" in (pack as object))) return openPack(pack);
  const values = Object.values({ ...exports, ...(isObject(pack) && pack) }).flat();
  const kinds = [...new Set(values.filter(isKind))];
  const stages = [...new Set(values.filter(isStage))];
  const waves = [...new Set([...values.filter(isWave), ...stages.flatMap((stage) => stage.waves)])];
  if (kinds.length + waves.length + stages.length === 0 && !mayBeEmpty) {
    throw new RangeError("it exports no enemy(), boss(), wave() or stage()");
  }
  const content = extendContent(BUILT_IN, kinds, []);
  checkKinds("kinds", kinds, content);
  checkStages("stages", stages, content);
  for (const wave of waves) check(`wave ${wave.name}`, waveSchema(content), wave);
  return { kinds, waves, stages };
}
