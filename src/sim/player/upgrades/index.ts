/** What the Arms Race drafts. ../combinations/index.ts has what they make together, and the questions about that. */
import type { UpgradeDefinition } from "../hooks.ts";
import { acid } from "./acid.ts";
import { aftershock } from "./aftershock.ts";
import { arc } from "./arc.ts";
import { blades } from "./blades.ts";
import { bombBay } from "./bomb-bay.ts";
import { boomerang } from "./boomerang.ts";
import { buckshot } from "./buckshot.ts";
import { buoy } from "./buoy.ts";
import { deflector } from "./deflector.ts";
import { drill } from "./drill.ts";
import { dynamo } from "./dynamo.ts";
import { echo } from "./echo.ts";
import { flail } from "./flail.ts";
import { flak } from "./flak.ts";
import { frost } from "./frost.ts";
import { guidance } from "./guidance.ts";
import { halo } from "./halo.ts";
import { highGround } from "./high-ground.ts";
import { hornet } from "./hornet.ts";
import { laser } from "./laser.ts";
import { mines } from "./mines.ts";
import { mirror } from "./mirror.ts";
import { pulse } from "./pulse.ts";
import { railgun } from "./railgun.ts";
import { ricochet } from "./ricochet.ts";
import { riposte } from "./riposte.ts";
import { rockets } from "./rockets.ts";
import { shrapnel } from "./shrapnel.ts";
import { sideGuns } from "./side-guns.ts";
import { starShot } from "./star-shot.ts";
import { tractor } from "./tractor.ts";
import { vortex } from "./vortex.ts";

const BY_NAME = {
  rockets,
  hornet,
  laser,
  ricochet,
  blades,
  sideGuns,
  arc,
  dynamo,
  frost,
  shrapnel,
  riposte,
  deflector,
  buckshot,
  railgun,
  starShot,
  drill,
  highGround,
  bombBay,
  acid,
  flak,
  tractor,
  mines,
  echo,
  guidance,
  aftershock,
  mirror,
  boomerang,
  pulse,
  vortex,
  flail,
  buoy,
  halo,
};

export type Upgrade = keyof typeof BY_NAME;

/** Every upgrade, in the order of the field guide. Saves keep an upgrade by its name here. */
export const UPGRADE_RULES: Record<Upgrade, UpgradeDefinition> = BY_NAME;

export const UPGRADES = Object.keys(UPGRADE_RULES) as Upgrade[];
