/** The test kit: `fly` something and assert on the flight. The rest is the vocabulary for waves and enemies. */
export type { Pilot, PilotName } from "../pilots/index.ts";
export { behaviour } from "../sim/ai/behaviour.ts";
export { after, byChance, healthBelow, playerWithin } from "../sim/ai/conditions.ts";
export * as guns from "../sim/ai/guns/volleys.ts";
export { on } from "../sim/ai/mind.ts";
export { enemy } from "../sim/enemies/kind.ts";
export { above, at, below, column, line, pincer, single, vee, wave } from "../sim/waves/builders.ts";
export type { Flight, Track } from "./flight.ts";
export { type FlyOptions, fly, place } from "./fly.ts";
export * as moves from "./moves.ts";
