/** A run, or as much as has been flown of one. Its inputs play it exactly, and its ghost serves under any rules. */
import * as v from "valibot";
import {
  type Boards,
  burnRivalFile,
  continueRun,
  createWorld,
  OtherBoardsSchema,
  type RivalFile,
  RivalFileSchema,
  type World,
} from "../sim/internal.ts";
import { type Ghost, GhostSchema } from "./ghost.ts";
import { type RunConfig, RunConfigSchema, withFairThreat } from "./run-config.ts";

export interface Replay {
  terms: RunConfig;
  /** The `RULES_VERSION` that made it. */
  rules: number;
  /** The slowest game speed used. */
  speed: number;
  /** When the run began, in ms since 1970. */
  at: number;
  /** The rival's file at the start, and the ticks after which the player burnt it. */
  rival: RivalFile;
  burns: number[];
  /** The other lasting blackboards at the start. */
  lasting: Boards;
  /** It holds the run's length and score. */
  ghost: Ghost;
  inputs: string;
  /** Whether it stops with the run still being flown. */
  left: boolean;
}

/** She must take a note between one burning and the next, and an hour has room for fewer. */
const MAX_BURNS = 10_000;

export const SpeedSchema = v.pipe(v.number(), v.minValue(0.5), v.maxValue(1));
export const RulesSchema = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

export const ReplaySchema: v.GenericSchema<unknown, Replay> = v.object({
  terms: RunConfigSchema,
  rules: RulesSchema,
  speed: SpeedSchema,
  at: v.pipe(v.number(), v.minValue(0), v.maxValue(8.64e15)),
  rival: RivalFileSchema,
  burns: v.pipe(v.array(v.pipe(v.number(), v.finite())), v.maxLength(MAX_BURNS)),
  lasting: OtherBoardsSchema,
  ghost: GhostSchema,
  inputs: v.string(),
  left: v.boolean(),
});

/** The world as the run began. Unless its lineup was fixed, its own flying picks its squadrons again. */
export const startOf = ({ terms, rival, lasting }: Pick<Replay, "terms" | "rival" | "lasting">): World =>
  createWorld({ ...withFairThreat(terms), lineup: terms.lineup.fixed ? terms.lineup : null, rival, lasting });

/** Does again what the player did in the menus before flying on. If a lost run goes on, they used a continue. */
export function repeatMenuActions(world: World, burns: readonly number[]): void {
  continueRun(world);
  if (burns.includes(world.tick)) burnRivalFile(world);
}
