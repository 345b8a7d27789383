/** Writes content as a pack, so that what was made in code can travel as data. */
import type { Stage } from "../stage.ts";
import { type Bundle, buildPack } from "./build.ts";
import { describeKind } from "./describe.ts";
import { parseFile } from "./files.ts";
import { PACK_VERSION, type Pack, type PackStage } from "./pack.ts";

/** What a stage may have in code, and not in a pack. */
const CODE_ONLY = { routes: "forks", medals: "medals of its own" } as const;

function describeStage(stage: Stage): PackStage {
  for (const [field, name] of Object.entries(CODE_ONLY))
    if (stage[field as keyof typeof CODE_ONLY]?.length)
      throw new RangeError(`the stage "${stage.title}" has ${name}, which a pack cannot hold`);
  // Only Boss Rush and the Arms Race send the mid-boss, and they do not fly a pack's stages.
  const { routes: _, medals: __, midboss: ___, waves, ...rest } = stage;
  return { ...rest, waves: waves.map(({ name }) => name) };
}

/** Throws one line that says why, unless the content is made only of library parts and keeps to a pack's limits. */
export function packOf(name: string, { kinds, waves, stages }: Bundle): Pack {
  const patterns = {};
  const enemies = kinds.map((kind) => describeKind(kind, patterns));
  const pack: Pack = {
    version: PACK_VERSION,
    name,
    patterns,
    enemies,
    waves,
    stages: stages.map(describeStage),
  };
  buildPack(parseFile(JSON.stringify(pack)));
  return pack;
}
