/** Every kind that these files export is in the game. */
import type { EnemyKind } from "../enemies/kind.ts";
import { register } from "../enemies/registry.ts";
import * as bosses from "./bosses/bosses.ts";
import * as midbosses from "./bosses/midbosses.ts";
import * as overlord from "./bosses/overlord.ts";
import * as parts from "./bosses/parts.ts";
import * as fighters from "./enemies/fighters.ts";
import * as ground from "./enemies/ground.ts";
import * as hazards from "./enemies/hazards.ts";
import * as heavies from "./enemies/heavies.ts";

export { kindOf } from "../enemies/registry.ts";

export const KINDS: Record<string, EnemyKind> = {
  ...fighters,
  ...heavies,
  ...ground,
  ...hazards,
  ...parts,
  ...midbosses,
  ...bosses,
  ...overlord,
};

for (const kind of Object.values(KINDS)) register(kind);
