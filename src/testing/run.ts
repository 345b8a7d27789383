/** Sets a flight up from its subject and options, and runs it. */
import { createPilot, isPilotName, type Pilot } from "../pilots/index.ts";
import { checkedPilot, isOwnPilot } from "../pilots/own.ts";
import {
  BUILT_IN,
  type Content,
  check,
  MAX_CONTINUES,
  type Point,
  perTick,
  ticks,
  type World,
} from "../sim/internal.ts";
import { checkStages, extendContent, isStage } from "../sim/tooling.ts";
import type { FlightRecord } from "./flight.ts";
import { addInput, type InputRun } from "./input-runs.ts";
import { readInputs } from "./inputs.ts";
import { watchMemories } from "./memories.ts";
import { type FlyOptions, FlyOptionsSchema, POINT, type Script } from "./options.ts";
import { placedKindsOf } from "./placed-kinds.ts";
import {
  contentFor,
  type FlightPlan,
  flyTick,
  goesOn,
  pilotOfPlan,
  prepareWorld,
  type Setup,
  startWorld,
  takeOff,
} from "./plan.ts";
import { PlayerSchema } from "./plan-schema.ts";
import { createRecorder } from "./recorder.ts";
import { checkPlacement, placementsIn, type Subject, worldOptionsFor } from "./subject.ts";

/** The kinds that a flight may meet. */
export interface Cast {
  content: Content;
  /** The name that its author gave a kind. */
  givenName(nameInWorld: string): string;
}

/** What happened, and the plan that makes it happen again. */
export interface Flown {
  record: FlightRecord;
  plan: FlightPlan;
  cast: Cast;
}

/** Checks a subject and its options. The plane's place, and all that steers it, are left to the caller. */
export function setUp(subject: Subject, options: FlyOptions, game = BUILT_IN): { setup: Setup; cast: Cast } {
  check("options", FlyOptionsSchema, options);
  const {
    seed = 1,
    level = "normal",
    threat,
    plane,
    modules,
    twist,
    rival,
    lasting,
    adaptive,
    ghost,
  } = options;
  const { kinds = [], stages = [], guns, mortal, continues = 0 } = options;
  const placements = placementsIn(subject);
  const { kinds: placedKinds, nameInWorld, givenName } = placedKindsOf(placements);
  const content = extendContent(game, [...kinds, ...placedKinds], []);
  checkStages("options.stages", stages, content);
  if (isStage(subject)) checkStages("fly", [subject], content);
  const own = isStage(subject) ? { onlyStage: subject } : { stages };
  const start = { seed, level, threat, plane, modules, twist, rival, lasting, debug: { immortal: ghost } };
  const world = { ...start, ...worldOptionsFor(subject, adaptive, contentFor(own, content)) };
  const placed = placements.map((each) => ({ ...each, kind: nameInWorld(each.kind) }));
  for (const placement of placed) checkPlacement(placement, content);
  const setup: Setup = world.scene
    ? { world, guns, placed, durable: !mortal }
    : { world, guns, ...own, continues: continues === true ? MAX_CONTINUES : Number(continues) };
  return { setup, cast: { content, givenName } };
}

export const runFlight = (subject: Subject, options: FlyOptions = {}): FlightRecord =>
  runSubject(subject, options).record;

/** `game` takes the place of the built-in game. */
export function runSubject(subject: Subject, options: FlyOptions, game?: Content): Flown {
  const { setup, cast } = setUp(subject, options, game);
  const { player, seconds = Number.POSITIVE_INFINITY, pilot: name, fire, inputs: first } = options;
  const world = prepareWorld(setup, cast.content);
  if (player) {
    const { x, y } = pointOf(player, 0, world);
    setup.player = check("options.player", PlayerSchema, { x, y });
  }
  takeOff(world, setup);

  const pilot = pilotFor(options, setup.world.seed);
  const inputs: InputRun[] = [];
  const record = recordFlight(world, { ...setup, lastTick: ticks(seconds) }, cast, (now) => {
    const input = pilot(now);
    addInput(inputs, input);
    return input;
  });
  // A name is shorter than inputs, but the oracle is too slow to watch.
  const isNamed = isPilotName(name) && name !== "oracle" && !first && typeof fire !== "function";
  const steering = isNamed ? { pilot: name, fire } : { inputs };
  return { record, plan: { ...setup, steering, lastTick: world.tick }, cast };
}

export const runPlan = (plan: FlightPlan, cast: Cast): Flown => ({
  record: recordFlight(startWorld(plan, cast.content), plan, cast, pilotOfPlan(plan)),
  plan,
  cast,
});

function recordFlight(
  world: World,
  plan: Omit<FlightPlan, "steering">,
  cast: Cast,
  pilot: Pilot,
): FlightRecord {
  const { record, flight } = createRecorder(world, cast.givenName);
  record();
  while (goesOn(world, plan) && world.tick < plan.lastTick) {
    flyTick(world, pilot);
    watchMemories(world);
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
  if (isOwnPilot(pilot)) return pilot.create(seed);
  return typeof pilot === "function" ? checkedPilot("options.pilot", pilot) : createPilot(pilot, seed);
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
