/** How a subject is to be flown. */
import * as v from "valibot";
import type { OwnPilot, Pilot, PilotName } from "../pilots/index.ts";
import {
  BOOLEAN,
  type EnemyKind,
  FUNCTION,
  fields,
  isObject,
  MAX_CONTINUES,
  numberFrom,
  type Point,
  type Rule,
  rule,
  type Stage,
  TEXT,
  type World,
  type WorldOptions,
  wholeFrom,
} from "../sim/internal.ts";
import { type Guns, KIND_LIST, STAGE_LIST } from "../sim/tooling.ts";
import { GunsSchema } from "./guns.ts";

export type Script<T> = T | ((seconds: number, world: World) => T);

export interface FlyOptions
  extends Partial<
    Pick<
      WorldOptions,
      "seed" | "level" | "threat" | "plane" | "modules" | "twist" | "adaptive" | "rival" | "lasting"
    >
  > {
  /** The longest it flies. It stops sooner when nothing is left, or the run is over. */
  seconds?: number;
  /** Where the player is. It starts there, and follows a script at up to 8 px a tick. */
  player?: Script<Point>;
  /** Whether the player fires. If not given, a scripted player does not, and a pilot chooses. */
  fire?: Script<boolean>;
  /** A pilot plays instead of the script. */
  pilot?: PilotName | OwnPilot | Pilot;
  /** Played before the script or the pilot: `dx,dy` for each tick, with `!` for a bomb and `*12` for twelve alike. */
  inputs?: string;
  /** The player's guns, if not those that its plane starts with. */
  guns?: Guns;
  /** The player has its plane's own health against placed enemies or a wave too, and so can be shot down. */
  mortal?: boolean;
  /** How many continues a stage or the campaign takes when it is lost. `true` takes them all. */
  continues?: number | boolean;
  /** Bullets and enemies pass through the player. */
  ghost?: boolean;
  /** Kinds of your own that a wave names, or that enemies summon. Each replaces any earlier kind of its name. */
  kinds?: readonly EnemyKind[];
  /** Stages of your own, which follow the built-in ones. */
  stages?: readonly Stage[];
}

export const POINT = rule<Point>(
  "a point like { x: 120, y: 330 }",
  (point) => isObject(point) && Number.isFinite(point.x) && Number.isFinite(point.y),
);

const CONTINUES = rule(
  `true, false or a whole number from 0 to ${MAX_CONTINUES}`,
  (value) => v.is(BOOLEAN, value) || v.is(wholeFrom(0, MAX_CONTINUES), value),
);

const orScript = <T>(each: Rule<T>): Rule<Script<T>> =>
  rule(
    `${each.expected}, or a function that gives it`,
    (value) => v.is(FUNCTION, value) || v.is(each, value),
  );

/** `createWorld` and `createPilot` check the fields that are unknown here. */
export const FlyOptionsSchema = fields({
  seconds: v.optional(numberFrom(0, Number.POSITIVE_INFINITY)),
  player: v.optional(orScript(POINT)),
  fire: v.optional(orScript(BOOLEAN)),
  pilot: v.optional(v.unknown()),
  inputs: v.optional(TEXT),
  guns: v.optional(GunsSchema),
  mortal: v.optional(BOOLEAN),
  continues: v.optional(CONTINUES),
  ghost: v.optional(BOOLEAN),
  seed: v.optional(v.unknown()),
  level: v.optional(v.unknown()),
  threat: v.optional(numberFrom(0, 1)),
  adaptive: v.optional(BOOLEAN),
  plane: v.optional(v.unknown()),
  modules: v.optional(v.unknown()),
  twist: v.optional(v.unknown()),
  rival: v.optional(v.unknown()),
  lasting: v.optional(v.unknown()),
  kinds: v.optional(KIND_LIST),
  stages: v.optional(STAGE_LIST),
} satisfies Record<keyof FlyOptions, v.GenericSchema>);
