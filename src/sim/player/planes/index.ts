import { bison } from "./bison.ts";
import { hydra } from "./hydra.ts";
import { kestrel } from "./kestrel.ts";
import { manta } from "./manta.ts";
import { needle } from "./needle.ts";
import type { PlaneDefinition } from "./plane.ts";
import { swift } from "./swift.ts";

const BY_NAME = { kestrel, needle, bison, swift, manta, hydra };

export type Plane = keyof typeof BY_NAME;

/** Every plane, in the order of the hangar. Saves and links keep a plane by its name here. */
export const PLANE_RULES: Record<Plane, PlaneDefinition> = BY_NAME;

export const PLANES = Object.keys(PLANE_RULES) as [Plane, ...Plane[]];
