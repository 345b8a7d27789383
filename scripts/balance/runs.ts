/** Whole runs, with no continues. Each is flown once for a seed, however many sections ask for it. */
import { createPilot, type Pilot, type PilotName } from "../../src/pilots/index.ts";
import {
  createWorld,
  perTick,
  step,
  sum,
  ticks,
  type World,
  type WorldOptions,
} from "../../src/sim/internal.ts";

/** Who flies, and in what world. */
export interface Cell extends Omit<WorldOptions, "seed"> {
  pilot: PilotName;
}

export interface Outcome {
  won: boolean;
  stage: number;
  score: number;
  minutes: number;
  hits: number;
  meanThreat: number;
  /** The threat at the start of each half minute. */
  threats: number[];
}

/** Flies until the run ends. `watch` sees the world after every tick. */
export function flyOut(world: World, pilot: Pilot, watch?: (world: World) => void): Outcome {
  const threats = [world.threat];
  while (world.status === "playing") {
    step(world, pilot(world));
    watch?.(world);
    if (world.tick % ticks(1) === 0) threats.push(world.threat);
  }
  return {
    won: world.status === "won",
    stage: world.stage,
    score: world.score,
    minutes: perTick(world.tick) / 60,
    hits: world.player.hits,
    meanThreat: sum(threats) / threats.length,
    threats: threats.filter((_, second) => second % 30 === 0),
  };
}

const flown = new Map<string, Outcome>();

/** A run that is watched must be flown again, so sections that watch come first. */
export function run(cell: Cell, seed: number, watch?: (world: World) => void): Outcome {
  const { pilot, ...options } = cell;
  const key = JSON.stringify([seed, Object.entries({ plane: "kestrel", ...cell }).sort()]);
  const known = watch ? undefined : flown.get(key);
  const outcome = known ?? flyOut(createWorld({ ...options, seed }), createPilot(pilot, seed), watch);
  flown.set(key, outcome);
  return outcome;
}
