/** The test kit: `fly` something and assert on the flight. The rest is the vocabulary for waves and enemies. */
export type { Pilot, PilotName } from "../pilots/index.ts";
export { on } from "../sim/ai/mind.ts";
export { at, column, line, pincer, single, vee, wave } from "../sim/waves/builders.ts";
export { enemy } from "./enemy.ts";
export type { Flight, Track } from "./flight.ts";
export { type FlyOptions, fly } from "./fly.ts";
export { place } from "./subject.ts";
export * as guns from "./vocabulary/guns.ts";
export * as minds from "./vocabulary/minds.ts";
export * as moves from "./vocabulary/moves.ts";
export * as when from "./vocabulary/when.ts";
