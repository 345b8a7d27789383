import { armsRace } from "./arms-race.ts";
import { campaign } from "./campaign.ts";
import { daily } from "./daily.ts";
import { endless } from "./endless.ts";
import { loop } from "./loop.ts";
import { mission } from "./mission.ts";
import type { ModeDefinition } from "./mode.ts";
import { practice } from "./practice.ts";
import { rush } from "./rush.ts";
import { scene } from "./scene.ts";

const BY_NAME = { campaign, "arms-race": armsRace, endless, daily, mission, rush, loop, practice, scene };

export type Mode = keyof typeof BY_NAME;

/** Every mode, in the order of the menus. Saves and links keep a mode by its name here. */
export const MODE_RULES: Record<Mode, ModeDefinition> = BY_NAME;

export const MODES = Object.keys(MODE_RULES) as Mode[];
