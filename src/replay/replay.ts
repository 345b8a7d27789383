/** A finished run. Its inputs play it exactly under the rules that made it, and its ghost serves under any. */
import * as v from "valibot";
import { createWorld, type RivalFile, RivalFileSchema, type World } from "../sim/internal.ts";
import { type Ghost, GhostSchema } from "./ghost.ts";
import { type RunConfig, RunConfigSchema } from "./run-config.ts";

/** What has been flown of a run since its start. */
export interface PartialReplay {
  /** The rival's file at the start. */
  rival: RivalFile;
  /** It holds the run's length and score. */
  ghost: Ghost;
  inputs: string;
}

export interface Replay extends PartialReplay {
  terms: RunConfig;
  /** The fingerprint of the rules. */
  rules: string;
  /** The slowest game speed used. */
  speed: number;
  /** When the run began, in ms since 1970. */
  at: number;
}

export const FLOWN = { rival: RivalFileSchema, ghost: GhostSchema, inputs: v.string() };

export const SpeedSchema = v.pipe(v.number(), v.minValue(0.5), v.maxValue(1));
export const RulesSchema = v.pipe(v.string(), v.regex(/^\w{1,64}$/));

export const ReplaySchema: v.GenericSchema<unknown, Replay> = v.object({
  terms: RunConfigSchema,
  rules: RulesSchema,
  speed: SpeedSchema,
  at: v.pipe(v.number(), v.minValue(0), v.maxValue(8.64e15)),
  ...FLOWN,
});

/** The world as the run began. Unless it was a challenge, its own flying picks its squadrons again. */
export const startOf = ({ terms, rival }: Pick<Replay, "terms" | "rival">): World =>
  createWorld({ ...terms, lineup: terms.lineup.fixed ? terms.lineup : null, rival });
