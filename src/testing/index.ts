/** The test kit: `fly` something and assert on the flight. It also offers all of `softkey-squadron/ai`. */
export { humanPilot, SKILLS, type Skill } from "../pilots/human.ts";
export { createPilot, type OwnPilot, PILOTS, type Pilot, type PilotName } from "../pilots/index.ts";
export { type Hazard, type Observation, observe } from "../pilots/observation.ts";
export { pilot } from "../pilots/own.ts";
export { type Routine, routinePilot } from "../pilots/routine.ts";
export { flincher, planner, riskAt, type Style, type View } from "../pilots/styles.ts";
export * from "../sim/ai/index.ts";
export { readPack } from "../sim/tooling.ts";
export { type Audit, type AuditOptions, audit } from "./audit/index.ts";
export type { Flight, Track } from "./flight.ts";
export { fly, type RateOptions, rate } from "./fly.ts";
export type { FlyOptions } from "./options.ts";
export type { Rating } from "./rating.ts";
export { place } from "./subject.ts";
export { type TraceOptions, tracePattern } from "./trace-pattern.ts";
