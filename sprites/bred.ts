/** The names of the sprites that show an enemy's traits. art/bred.ts has their models. */
import type { Design } from "../src/sim/internal.ts";

/** Health from which a hull has each further layer of plating. */
export const PLATING_HP = [14, 26, 44];

/** A nemesis carries the same turret as its planes, at a larger size. */
export type TurretSize = "small" | "large";

export const bredHullName = (mind: Design["mind"], plating: number): string =>
  `bred-${mind}-plated${plating}`;

/** A turret is two sprites: one for its gun, and over that one for its aim. */
export const turretName = (part: Design["gun" | "aim"], size: TurretSize): string => `turret-${part}-${size}`;
