/** Sets a flight up from its subject and options, and runs it. */
import * as v from "valibot";
import { createPilot, type Pilot, type PilotName } from "../pilots/index.ts";
import {
  BOOLEAN,
  BUILT_IN,
  check,
  createWorldWith,
  type EnemyKind,
  FUNCTION,
  fields,
  isObject,
  numberFrom,
  PLAYER_BOUNDS,
  type Point,
  perTick,
  type Rule,
  rule,
  type Stage,
  step,
  TEXT,
  ticks,
  type World,
  type WorldOptions,
} from "../sim/internal.ts";
import { checkStages, extendContent, KIND_LIST, STAGE_LIST, withOnlyStage } from "../sim/tooling.ts";
import type { FlightRecord } from "./flight.ts";
import { arm, type Guns, GunsSchema } from "./guns.ts";
import { readInputs } from "./inputs.ts";
import { type PlacedKinds, placedKindsOf } from "./placed-kinds.ts";
import { createRecorder } from "./recorder.ts";
import { isStage, placementsIn, putOnField, type Subject, worldOptionsFor } from "./subject.ts";

type Script<T> = T | ((seconds: number, world: World) => T);

export interface FlyOptions
  extends Partial<Pick<WorldOptions, "seed" | "level" | "threat" | "plane" | "adaptive" | "rival">> {
  /** The longest it flies. It stops sooner when nothing is left, or the run is over. */
  seconds?: number;
  /** Where the player is. It starts there, and follows a script at up to 8 px a tick. */
  player?: Script<Point>;
  /** Whether the player fires. If not given, a scripted player does not, and a pilot chooses. */
  fire?: Script<boolean>;
  /** A pilot plays instead of the script. */
  pilot?: PilotName | Pilot;
  /** Played before the script or the pilot: `dx,dy` for each tick, with `!` for a bomb and `*12` for twelve alike. */
  inputs?: string;
  /** The player's guns, if not those that its plane starts with. */
  guns?: Guns;
  /** The player has its plane's own health against placed enemies or a wave too, and so can be shot down. */
  mortal?: boolean;
  /** Bullets and enemies pass through the player. */
  ghost?: boolean;
  /** Kinds of your own that a wave names, or that enemies summon. Each replaces any earlier kind of its name. */
  kinds?: readonly EnemyKind[];
  /** Stages of your own, which follow the built-in ones. */
  stages?: readonly Stage[];
}

/** Against placed enemies or a wave the player has this much health, so that no death cuts the flight short. */
export const DURABLE = { hp: 1000, maxHp: 1000 };

const POINT = rule<Point>(
  "a point like { x: 120, y: 330 }",
  (point) => isObject(point) && Number.isFinite(point.x) && Number.isFinite(point.y),
);

const orScript = <T>(each: Rule<T>): Rule<Script<T>> =>
  rule(
    `${each.expected}, or a function that gives it`,
    (value) => FUNCTION.check(value) || each.check(value),
  );

/** `createWorld` and `createPilot` check the fields that are unknown here. */
const OptionsSchema = fields({
  seconds: v.optional(numberFrom(0, Number.POSITIVE_INFINITY)),
  player: v.optional(orScript(POINT)),
  fire: v.optional(orScript(BOOLEAN)),
  pilot: v.optional(v.unknown()),
  inputs: v.optional(TEXT),
  guns: v.optional(GunsSchema),
  mortal: v.optional(BOOLEAN),
  ghost: v.optional(BOOLEAN),
  seed: v.optional(v.unknown()),
  level: v.optional(v.unknown()),
  threat: v.optional(numberFrom(0, 1)),
  adaptive: v.optional(BOOLEAN),
  plane: v.optional(v.unknown()),
  rival: v.optional(v.unknown()),
  kinds: v.optional(KIND_LIST),
  stages: v.optional(STAGE_LIST),
} satisfies Record<keyof FlyOptions, v.GenericSchema>);

export function runFlight(subject: Subject, options: FlyOptions = {}): FlightRecord {
  check("options", OptionsSchema, options);
  const placed = placedKindsOf(placementsIn(subject));
  return run(setUp(subject, options, placed), options, placed);
}

function setUp(subject: Subject, options: FlyOptions, placed: PlacedKinds): World {
  const {
    seed = 1,
    level = "normal",
    threat,
    plane,
    rival,
    adaptive,
    ghost,
    player,
    kinds = [],
    stages = [],
  } = options;
  const game = extendContent(BUILT_IN, [...kinds, ...placed.kinds], stages);
  checkStages("options.stages", stages, game);
  if (isStage(subject)) checkStages("fly", [subject], game);
  const content = isStage(subject) ? withOnlyStage(game, subject) : game;
  const start = { seed, level, threat, plane, rival, debug: { immortal: ghost } };
  const world = createWorldWith(content, { ...start, ...worldOptionsFor(subject, adaptive, content) });
  if (player) {
    const { x, y } = pointOf(player, 0, world);
    check("options.player.x", numberFrom(PLAYER_BOUNDS.left, PLAYER_BOUNDS.right), x);
    check("options.player.y", numberFrom(PLAYER_BOUNDS.top, PLAYER_BOUNDS.bottom), y);
    Object.assign(world.player, { x, y });
  }
  if (options.guns) arm(world.player, options.guns);
  if (world.scene && !options.mortal) Object.assign(world.player, DURABLE);
  for (const placement of placementsIn(subject))
    putOnField(world, placed.nameInWorld(placement.kind), placement);
  return world;
}

function run(world: World, options: FlyOptions, { givenName }: PlacedKinds): FlightRecord {
  const lastTick = ticks(options.seconds ?? Number.POSITIVE_INFINITY);
  const pilot = pilotFor(options, world.seed);
  const { record, flight } = createRecorder(world, givenName);
  record();
  while (world.status === "playing" && world.tick < lastTick) {
    step(world, pilot(world));
    record();
  }
  return flight;
}

function steeringOf({ pilot, player }: FlyOptions, seed: number): Pilot {
  if (pilot === undefined) {
    return (world) => {
      // This step ends on the next tick, so that is the time at which the script must be met.
      const { x, y } = pointOf(player ?? world.player, world.tick + 1, world);
      return { dx: x - world.player.x, dy: y - world.player.y, fire: false, bomb: false };
    };
  }
  if (typeof player === "function") {
    throw new RangeError("options.pilot: a pilot steers by itself, so leave out the script");
  }
  return typeof pilot === "function" ? pilot : createPilot(pilot, seed);
}

function pilotFor(options: FlyOptions, seed: number): Pilot {
  const { fire, inputs = "" } = options;
  const first = readInputs(inputs);
  const steering = steeringOf(options, seed);
  return (world) => {
    const input = first[world.tick] ?? steering(world);
    return fire === undefined ? input : { ...input, fire: play(fire, world.tick, world) };
  };
}

const play = <T>(script: Script<T>, tick: number, world: World): T =>
  script instanceof Function ? script(perTick(tick), world) : script;

function pointOf(script: Script<Point>, tick: number, world: World): Point {
  return check("options.player", POINT, play(script, tick, world));
}
