/** The test kit: `fly` something and assert on the flight. It also offers all of `softkey-squadron/ai`. */
export type { Pilot, PilotName } from "../pilots/index.ts";
export * from "../sim/ai/index.ts";
export { readPack } from "../sim/tooling.ts";
export type { Flight, Track } from "./flight.ts";
export { fly, type RateOptions, rate } from "./fly.ts";
export type { Rating } from "./rating.ts";
export type { FlyOptions } from "./run.ts";
export { place } from "./subject.ts";
export { type TraceOptions, tracePattern } from "./trace-pattern.ts";
