/** What it takes to paint the ground. It has none of the game's content, so the ground's worker need not load any. */
export { HEIGHT, WIDTH } from "./field.ts";
export { between, createRng, random } from "./math/random.ts";
export { clamp, lerp, sideOf } from "./math/scalar.ts";
export type { Landscape } from "./names.ts";
export type { Landmark } from "./set-pieces/state.ts";
export { WAYS } from "./set-pieces/ways.ts";
export { SITE_LEAD, type Site, type World } from "./world.ts";
