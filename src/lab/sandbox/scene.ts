/** A wave, and the conditions in which the lab flies it. */

import { createPilot, type OwnPilot, type Pilot, type PilotName } from "../../pilots/index.ts";
import { decode } from "../../platform/codes.ts";
import {
  type Boards,
  BUILT_IN,
  type Content,
  homeStageOf,
  isWithin,
  type Landscape,
  LEVEL_RULES,
  perTick,
  type Stage,
  stageOf,
  type Wave,
  type World,
} from "../../sim/internal.ts";
import { setBackdrop } from "../../sim/tooling.ts";
import { type FlightPlan, goesOn, pilotOfPlan, type Setup, startWorld } from "../../testing/plan.ts";
import { checkCast, checkPlan } from "../../testing/plan-schema.ts";

export const PILOTS = ["you", "novice", "regular", "expert"] as const satisfies ("you" | PilotName)[];
export const GUNS = ["bursts", "on", "off"] as const;

export interface Conditions {
  /** One of `PILOTS`, or of the scene's own. */
  pilot: string;
  guns: (typeof GUNS)[number];
  threat: number;
  adaptive: boolean;
  seed: number;
  /** The lasting blackboards as this go begins. They are the lab's own, and never the save's. */
  lasting?: Boards;
  /** One exact flight, such as a test's or an audit's, which is shown in place of all the above. */
  flight?: FlightPlan;
}

export interface Scene extends Conditions {
  wave: Wave;
  /** The game's kinds, and those of the pack and the module. */
  content: Content;
  /** Those of the module. */
  pilots?: readonly OwnPilot[];
  landscape: Landscape;
  /** Whether the plane can be shot down. Otherwise it sees the whole wave out, as it does in the test kit. */
  mortal?: boolean;
}

/** Short bursts give dodgers something to dodge, and keep other enemies alive long enough to watch. */
const BURSTS = { everySeconds: 2, fromSeconds: 1.8 };

const isFiring = (guns: Scene["guns"], tick: number): boolean =>
  guns === "bursts" ? perTick(tick) % BURSTS.everySeconds > BURSTS.fromSeconds : guns === "on";

export const landscapeOf = (wave: Wave): Landscape => stageOf(homeStageOf(wave)).landscape;

/** Uses the test kit's default level, threat and seed, so a wave plays the same here, in a test and in `sim`. */
export const sceneOf = (wave: Wave): Scene => ({
  wave,
  content: BUILT_IN,
  pilot: "regular",
  guns: "bursts",
  threat: LEVEL_RULES.normal.start,
  adaptive: false,
  seed: 1,
  landscape: landscapeOf(wave),
});

/** The conditions among a link's parameters. One that is not understood is left out. */
export function conditionsIn(parameters: Record<string, unknown> = {}): Partial<Conditions> {
  const [seed, threat] = [parameters.seed, parameters.threat].map((each) => Number.parseFloat(`${each}`)) as [
    number,
    number,
  ];
  const pilot = PILOTS.find((each) => each === parameters.pilot);
  const guns = GUNS.find((each) => each === parameters.guns);
  return {
    ...(seed === seed >>> 0 && { seed }),
    ...(threat >= 0 && threat <= 1 && { threat }),
    ...(pilot && { pilot }),
    ...(guns && { guns }),
  };
}

/** About twenty minutes of inputs, of which no two are alike. */
const MAX_FLIGHT_BYTES = 4 * 2 ** 20;

/** The flight among a link's parameters, if there is one. Rejects with a message for the player. */
export async function flightIn(parameters: Record<string, string> = {}): Promise<Partial<Conditions>> {
  if (parameters.flight === undefined) return {};
  const code = parameters.flight.replace(/[^\w-]/g, "");
  const flight = checkPlan(JSON.parse(await decode(code, MAX_FLIGHT_BYTES)));
  const { seed, threat } = flight.world;
  return { flight, seed, ...(isWithin(threat, 0, 1) && { threat }) };
}

/** Whether a flight is of a wave alone, and so can follow the changes that are made to that wave. */
export const isOfWave = ({ world, placed = [] }: FlightPlan): boolean => !!world.scene && placed.length === 0;

/** Whether the field has the scene's wave on it, and not a flight of a stage or a boss. */
export const showsWave = ({ flight }: Scene): boolean => !flight || isOfWave(flight);

/** The scene as the audit takes it. Given a stage, that is flown in place of the wave. */
export function planOf(
  { wave, seed, threat, adaptive, mortal, lasting }: Omit<Scene, "content">,
  stage?: Stage,
): Setup {
  const world = { level: "normal", seed, threat, adaptive, ...(lasting && { lasting }) } as const;
  return stage
    ? { world: { ...world, mode: "practice" }, onlyStage: stage }
    : { world: { ...world, scene: wave }, durable: !mortal };
}

export function worldOf(scene: Scene, immortal = false): World {
  const { flight, wave, content, landscape } = scene;
  if (flight) checkCast(flight, content);
  const setup = flight ?? planOf(scene);
  const options = {
    ...setup.world,
    ...(flight && isOfWave(flight) && { scene: wave }),
    ...(immortal && { debug: { immortal } }),
  };
  const world = startWorld({ ...setup, world: options }, content);
  setBackdrop(world, landscape);
  return world;
}

/** Who flies the scene, guns and all. `you` steers if the player is to. */
export function pilotOf({ flight, pilot: name, pilots, seed, guns }: Scene, you: Pilot): Pilot {
  if (flight) return pilotOfPlan(flight);
  const pilot = name === "you" ? you : createPilot(name, seed, pilots);
  return (world) => ({ ...pilot(world), fire: isFiring(guns, world.tick) });
}

export const isOver = ({ flight }: Scene, world: World): boolean =>
  flight ? !goesOn(world, flight) || world.tick >= flight.lastTick : world.status !== "playing";
