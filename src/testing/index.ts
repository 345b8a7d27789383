/** The test kit: `fly` something and assert on the flight. It also offers all of `softkey-squadron/ai`. */
export type { Pilot, PilotName } from "../pilots/index.ts";
export * from "../sim/ai/index.ts";
export type { Flight, Track } from "./flight.ts";
export { type FlyOptions, fly } from "./fly.ts";
export { place } from "./subject.ts";
export { type TraceOptions, tracePattern } from "./trace-pattern.ts";
