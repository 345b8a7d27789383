import type { UpgradeDefinition } from "../hooks.ts";
import { escort } from "../modules/escort.ts";
import { magnet } from "../modules/magnet.ts";
import { tailgun } from "../modules/tailgun.ts";

const BY_NAME = {
  escort: { ...escort, firepower: 1.08, deck: 1, most: 9 },
  magnet: { ...magnet, firepower: 1.08, deck: 1, most: 9 },
  tailgun: { ...tailgun, firepower: 1.08, deck: 1, most: 9 },
};

export type Upgrade = keyof typeof BY_NAME;

/** Every upgrade, in the order of the field guide. Saves keep an upgrade by its name here. */
export const UPGRADE_RULES: Record<Upgrade, UpgradeDefinition> = BY_NAME;

export const UPGRADES = Object.keys(UPGRADE_RULES) as Upgrade[];
