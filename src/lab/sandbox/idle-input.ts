import type { Input } from "../../sim/internal.ts";

/** No movement, no fire and no bomb. */
export const IDLE_INPUT: Input = { dx: 0, dy: 0, fire: false, bomb: false };
