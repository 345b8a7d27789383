/** The game as it ships. The rules cannot import this, as it is made from them: they use `contentIn(world)`. */

import { bredKind } from "./arms-race/breeding/kinds.ts";
import { KINDS, STAGES } from "./content/index.ts";
import { TWIST_RULES } from "./daily/twists/index.ts";
import type { EnemyKind } from "./enemies/kind.ts";
import { attachContent, attachedContent, type Content, contentKind, stageNumbered } from "./game-content.ts";
import { MODE_RULES } from "./modes/index.ts";
import { COMBINATION_RULES } from "./player/combinations/index.ts";
import { equipmentOf, type Loadout, specsWith } from "./player/equipment.ts";
import { MODULE_RULES } from "./player/modules/index.ts";
import { PLANE_RULES } from "./player/planes/index.ts";
import { UPGRADE_RULES } from "./player/upgrades/index.ts";
import type { Stage } from "./stage.ts";
import type { Wave } from "./waves/wave.ts";
import type { Specs, World } from "./world.ts";

export const BUILT_IN: Content = {
  kinds: new Map(Object.values(KINDS).map((kind) => [kind.name, kind])),
  bredKind,
  stages: STAGES,
  supplier: KINDS.courier.name,
  modes: MODE_RULES,
  planes: PLANE_RULES,
  modules: MODULE_RULES,
  twists: TWIST_RULES,
  upgrades: UPGRADE_RULES,
  combinations: COMBINATION_RULES,
};

/** An Arms Race has a round for each stage. */
export const ROUNDS = STAGES.length;

/** The stages' waves by name. */
export const WAVES: ReadonlyMap<string, Wave> = new Map(
  STAGES.flatMap(({ waves }) => waves.map((wave) => [wave.name, wave])),
);

export const builtInKind = (name: string): EnemyKind => contentKind(BUILT_IN, name);

export const stageOf = (stage: number): Stage => stageNumbered(BUILT_IN, stage);

/** What a plane comes to with its modules fitted. */
export const specsOf = (loadout: Loadout): Specs => specsWith(BUILT_IN, loadout.plane, equipmentOf(loadout));

/** The content of the game that last made or stepped a world. A fresh copy counts as the built-in game's. */
export const contentOf = (world: World): Content => attachedContent(world) ?? BUILT_IN;

/** Whether a world's game has kinds or stages that are not built in. */
export const hasOwnContent = (world: World): boolean => contentOf(world) !== BUILT_IN;

/** For plain data this is several times faster than `structuredClone`, and the oracle does little else. */
function deepCopy<T>(value: T): T {
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map(deepCopy) as T;
  const copy = { ...value };
  for (const key in copy) if (typeof copy[key] === "object") copy[key] = deepCopy(copy[key]);
  return copy;
}

/** A deep copy that still belongs to the same game. */
export const copyWorld = (world: World): World => attachContent(deepCopy(world), contentOf(world));
