import type { Paint } from "../src/sim/names.ts";

/** The name of the sprite that shows one of the player's craft in a paint scheme. */
export const livery = (craft: string, paint: Paint): string =>
  paint === "squadron" ? craft : `${craft}-${paint}`;
