/** Checks a flight plan that has come in a link. */
import * as v from "valibot";
import { PILOTS } from "../pilots/index.ts";
import { RoutineSchema } from "../pilots/routine.ts";
import {
  BOOLEAN,
  type Content,
  check,
  fields,
  isObject,
  listUpTo,
  MAX_CONTINUES,
  NUMBER,
  numberFrom,
  oneOf,
  PLAYER_BOUNDS,
  rule,
  sum,
  TEXT,
  ticks,
  wholeFrom,
} from "../sim/internal.ts";
import { checkStages, ENEMY_CAP, STAGE_LIST } from "../sim/tooling.ts";
import { GunsSchema } from "./guns.ts";
import type { FlightPlan } from "./plan.ts";
import { checkPlacement, WhereSchema } from "./subject.ts";

const LONGEST = ticks(2 * 3600);
/** The most seconds into a boss's fight that a flight may join it. */
export const LONGEST_WAIT = 60;

export const PlayerSchema = fields({
  x: numberFrom(PLAYER_BOUNDS.left, PLAYER_BOUNDS.right),
  y: numberFrom(PLAYER_BOUNDS.top, PLAYER_BOUNDS.bottom),
});

const InputsSchema = v.pipe(
  listUpTo(LONGEST, "inputs", v.strictTuple([NUMBER, NUMBER, BOOLEAN, BOOLEAN, wholeFrom(1, LONGEST)])),
  v.check((runs) => sum(runs.map((run) => run[4])) <= LONGEST, "expected at most two hours of inputs"),
);

/** `createWorld` checks the world's options. A benchmark's bullets have no place in a link. */
const WORLD = rule(
  "a world's options",
  (world) => isObject(world) && !(isObject(world.debug) && world.debug.bullets),
);

const PlanSchema = fields({
  world: WORLD,
  stages: v.optional(STAGE_LIST),
  onlyStage: v.optional(v.unknown()),
  placed: v.optional(
    listUpTo(ENEMY_CAP, "enemies", fields({ ...WhereSchema.entries, kind: TEXT, x: NUMBER, y: NUMBER })),
  ),
  player: v.optional(PlayerSchema),
  guns: v.optional(GunsSchema),
  durable: v.optional(BOOLEAN),
  join: v.optional(fields({ after: numberFrom(0, LONGEST_WAIT), stripped: BOOLEAN })),
  continues: v.optional(wholeFrom(0, MAX_CONTINUES)),
  steering: v.union(
    [
      fields({ pilot: oneOf(PILOTS), fire: v.optional(BOOLEAN) }),
      fields({ routine: RoutineSchema }),
      fields({ inputs: InputsSchema }),
    ],
    "expected a pilot, a routine or inputs",
  ),
  lastTick: wholeFrom(0, Number.MAX_SAFE_INTEGER),
});

/** These two throw one line that names the field at fault. The first needs no kinds, and the second must follow it. */
export function checkPlan(data: unknown): FlightPlan {
  const plan = check("flight", PlanSchema, data) as FlightPlan;
  if (plan.join && (!plan.world.boss || plan.world.scene))
    throw new RangeError("flight.join: there is no boss to join");
  return plan;
}

export function checkCast({ stages = [], onlyStage, placed = [] }: FlightPlan, content: Content): void {
  checkStages("flight.stages", onlyStage ? [onlyStage] : stages, content);
  for (const placement of placed) checkPlacement(placement, content);
}
