import type { ModuleDefinition } from "../hooks.ts";
import { armour } from "./armour.ts";
import { capacitor } from "./capacitor.ts";
import { escort } from "./escort.ts";
import { failsafe } from "./failsafe.ts";
import { magnet } from "./magnet.ts";
import { overdrive } from "./overdrive.ts";
import { salvage } from "./salvage.ts";
import { shotgun } from "./shotgun.ts";
import { tailgun } from "./tailgun.ts";
import { tripod } from "./tripod.ts";

const BY_NAME = { magnet, tailgun, armour, overdrive, shotgun, failsafe, tripod, escort, salvage, capacitor };

export type Module = keyof typeof BY_NAME;

/** Every module, in the order of the hangar. Saves and links keep a module by its name here. */
export const MODULE_RULES: Record<Module, ModuleDefinition> = BY_NAME;

export const MODULES = Object.keys(MODULE_RULES) as Module[];
