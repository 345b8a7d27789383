import { BEAMS } from "./art/beams.ts";
import { BOSSES } from "./art/bosses/index.ts";
import { BRED } from "./art/bred.ts";
import { BULLETS } from "./art/bullets.ts";
import { CAREER } from "./art/career.ts";
import { coverCloud } from "./art/cover.ts";
import { EFFECTS } from "./art/effects.ts";
import { ELITES } from "./art/elites.ts";
import { EXPLOSIONS } from "./art/explosions.ts";
import { FIGHTERS } from "./art/fighters.ts";
import { FLOCKS } from "./art/flocks.ts";
import { FODDER } from "./art/fodder.ts";
import { FONTS } from "./art/fonts.ts";
import { GROUND, GUNS } from "./art/ground.ts";
import { HAZARDS } from "./art/hazards.ts";
import { HEAVIES } from "./art/heavies.ts";
import { HUD } from "./art/hud.ts";
import { HULLS } from "./art/hulls.ts";
import { logo } from "./art/logo.ts";
import { NAVY } from "./art/navy.ts";
import { PAINTED } from "./art/paints.ts";
import { PARTS } from "./art/parts.ts";
import { PICKUPS } from "./art/pickups.ts";
import { ARCTIC } from "./art/places/arctic.ts";
import { CITY } from "./art/places/city.ts";
import { FORTRESS } from "./art/places/fortress.ts";
import { PLAYER } from "./art/player.ts";
import { RAILWAY } from "./art/railway.ts";
import { REMAINS } from "./art/remains.ts";
import { RIVAL } from "./art/rival.ts";
import { SCENERY } from "./art/scenery.ts";
import { SHOTS } from "./art/shots.ts";
import { STARS } from "./art/stars.ts";
import { ENDINGS } from "./art/story/endings.ts";
import { FACES } from "./art/story/faces.ts";
import { TELLS } from "./art/tells.ts";
import { UPGRADES } from "./art/upgrades.ts";
import type { Art } from "./kit/poses.ts";

/** Every sprite in the game, by name. */
export const ROSTER: Record<string, Art> = {
  ...PLAYER,
  ...PAINTED,
  ...FIGHTERS,
  ...ELITES,
  ...FODDER,
  ...FLOCKS,
  ...HEAVIES,
  ...HAZARDS,
  ...GROUND,
  ...SCENERY,
  ...NAVY,
  ...RAILWAY,
  ...GUNS,
  ...CITY,
  ...ARCTIC,
  ...FORTRESS,
  ...PARTS,
  ...HULLS,
  ...BRED,
  ...BULLETS,
  ...BEAMS,
  ...SHOTS,
  ...UPGRADES,
  ...EFFECTS,
  ...EXPLOSIONS,
  ...BOSSES,
  ...RIVAL,
  ...REMAINS,
  ...PICKUPS,
  ...STARS,
  ...TELLS,
  "cover-cloud": coverCloud,
  ...HUD,
  ...CAREER,
  ...FACES,
  ...ENDINGS,
  logo,
  ...FONTS,
};
