/** The game's own enemies and stages. They are written with `softkey-squadron/ai` alone, as anyone's are. */

import type { Stage } from "../ai/index.ts";
import { albatross } from "./bosses/albatross/index.ts";
import { leviathan } from "./bosses/leviathan/index.ts";
import { mirage } from "./bosses/mirage/index.ts";
import { narwhal } from "./bosses/narwhal/index.ts";
import { nightowl } from "./bosses/nightowl/index.ts";
import { overlord } from "./bosses/overlord/index.ts";
import { mimic } from "./bosses/overlord/vixen.ts";
import * as parts from "./bosses/parts.ts";
import { pelican } from "./bosses/pelican/index.ts";
import { vulture } from "./bosses/vulture/index.ts";
import { warden } from "./bosses/warden/index.ts";
import { zeppelin } from "./bosses/zeppelin/index.ts";
import * as arcticKinds from "./enemies/arctic.ts";
import * as cityKinds from "./enemies/city.ts";
import * as elites from "./enemies/elites/index.ts";
import * as fighters from "./enemies/fighters.ts";
import * as fodder from "./enemies/fodder.ts";
import * as fortressKinds from "./enemies/fortress.ts";
import * as ground from "./enemies/ground.ts";
import * as hazards from "./enemies/hazards.ts";
import * as heavies from "./enemies/heavies.ts";
import * as navy from "./enemies/navy.ts";
import * as railway from "./enemies/railway.ts";
import * as scenery from "./enemies/scenery.ts";
import * as thinkers from "./enemies/thinkers/index.ts";
import { rival } from "./rival/index.ts";
import { arctic } from "./stages/arctic.ts";
import { canyon } from "./stages/canyon.ts";
import { city } from "./stages/city.ts";
import { fortress } from "./stages/fortress.ts";
import { islands } from "./stages/islands.ts";

/** A module lists its exports by name, but Vitest lists them as they are written. */
const byName = <Kinds extends object>(kinds: Kinds): Kinds =>
  Object.fromEntries(Object.entries(kinds).sort(([a], [b]) => (a < b ? -1 : 1))) as Kinds;

/** Every kind that these files export is in the game, and is exported under its own name. */
export const KINDS = {
  ...byName(fighters),
  ...byName(fodder),
  ...byName(thinkers),
  ...byName(elites),
  ...byName(heavies),
  ...byName(ground),
  ...byName(hazards),
  ...byName(scenery),
  ...byName(navy),
  ...byName(railway),
  ...byName(cityKinds),
  ...byName(arcticKinds),
  ...byName(fortressKinds),
  ...byName(parts),
  pelican,
  vulture,
  zeppelin,
  narwhal,
  warden,
  albatross,
  mirage,
  nightowl,
  leviathan,
  overlord,
  mimic,
  rival,
};

/** Content names kinds by this type, so a misspelt name does not compile. */
export type KindName = keyof typeof KINDS;

export const STAGES: readonly Stage[] = [islands, canyon, city, arctic, fortress];
