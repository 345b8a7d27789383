/** One exact flight as plain data, which a link or a worker's message can carry. Only the kinds are not in it. */
import { createPilot, type Pilot, type PilotName } from "../pilots/index.ts";
import { STILL } from "../pilots/pilot.ts";
import { type Routine, routinePilot } from "../pilots/routine.ts";
import {
  type Content,
  canContinue,
  continueRun,
  createWorldWith,
  type Point,
  type Stage,
  step,
  type World,
  type WorldOptions,
} from "../sim/internal.ts";
import {
  armPlane,
  extendContent,
  type Guns,
  joinFight,
  makeDurable,
  placeEnemy,
  placePlane,
  withOnlyStage,
} from "../sim/tooling.ts";
import { type InputRun, inputsOf } from "./input-runs.ts";
import type { NamedPlacement } from "./subject.ts";

/** What is flown, and how it stands when the plane takes off. */
export interface Setup {
  world: WorldOptions;
  /** Stages that follow the game's own, or the one stage that takes their place. */
  stages?: readonly Stage[];
  onlyStage?: Stage;
  placed?: NamedPlacement[];
  player?: Point;
  guns?: Guns;
  /** The plane has so much health that no death cuts the flight short. */
  durable?: boolean;
  /** The flight joins a boss's fight this many seconds `after` the boss arrives, with its parts gone if it is `stripped`. */
  join?: { after: number; stripped: boolean };
  continues?: number;
}

export type Steering = { pilot: PilotName; fire?: boolean } | { routine: Routine } | { inputs: InputRun[] };

export interface FlightPlan extends Setup {
  steering: Steering;
  /** The world's tick at which it stops. */
  lastTick: number;
}

export function contentFor(
  { stages = [], onlyStage }: Pick<Setup, "stages" | "onlyStage">,
  base: Content,
): Content {
  return onlyStage ? withOnlyStage(base, onlyStage) : extendContent(base, [], stages);
}

/** The slow half of `startWorld`. Flights that differ only in their steering can share copies of it. */
export function prepareWorld(setup: Setup, base: Content): World {
  const world = createWorldWith(contentFor(setup, base), setup.world);
  if (setup.join) joinFight(world, setup.join);
  return world;
}

/** Readies the plane, and then places the enemies, which may look for it at once. */
export function takeOff(world: World, { player, guns, durable, placed = [] }: Setup): World {
  if (player) placePlane(world, player);
  if (guns) armPlane(world, guns);
  if (durable) makeDurable(world);
  for (const placement of placed) placeEnemy(world, placement);
  return world;
}

/** `base` has the kinds that the setup names. */
export const startWorld = (setup: Setup, base: Content): World => takeOff(prepareWorld(setup, base), setup);

export const withSeed = <T extends Setup>(setup: T, seed: number): T => ({
  ...setup,
  world: { ...setup.world, seed },
});

/** Whether there is another tick to fly, if need be by taking a continue. */
export const goesOn = (world: World, { continues = 0 }: Setup): boolean =>
  world.status === "playing" || (world.continues < continues && canContinue(world));

/** Flies one tick, after a continue if the run is lost. */
export function flyTick(world: World, pilot: Pilot): void {
  const input = pilot(world);
  continueRun(world);
  step(world, input);
}

export function pilotOfPlan({ steering, world: { seed }, lastTick }: FlightPlan): Pilot {
  if ("routine" in steering) return routinePilot(steering.routine);
  if ("inputs" in steering) {
    const inputs = inputsOf(steering.inputs);
    return ({ tick }) => inputs[inputs.length - (lastTick - tick)] ?? STILL;
  }
  const pilot = createPilot(steering.pilot, seed);
  const { fire } = steering;
  return fire === undefined ? pilot : (world) => ({ ...pilot(world), fire });
}
