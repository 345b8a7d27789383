import type { Input } from "../sim/world.ts";

/** The input of a player who keeps still and holds fire. */
export const HOLD: Input = { dx: 0, dy: 0, fire: false, bomb: false };
