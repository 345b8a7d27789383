/** Flies the subject of an audit again and again, and says how far each flight got. */
import { type Pilot, STILL } from "../../pilots/pilot.ts";
import { goalOf, type Routine, routinePilot } from "../../pilots/routine.ts";
import {
  type Content,
  copyWorld,
  type GameEvent,
  type Point,
  perTick,
  ticks,
  type World,
} from "../../sim/internal.ts";
import { makeImmortal } from "../../sim/tooling.ts";
import { watchMemories } from "../memories.ts";
import {
  contentFor,
  type FlightPlan,
  flyTick,
  goesOn,
  prepareWorld,
  type Setup,
  type Steering,
  startWorld,
  takeOff,
  withSeed,
} from "../plan.ts";
import type { Settings } from "./settings.ts";

/** What stops a flight short: any touch, a touch that does harm, or only the loss of the run. */
export type Limit = "struck" | "hurt" | "lost";

export interface Outcome {
  /** `timeUp` is a subject that would not end. */
  end: "through" | "stopped" | "timeUp";
  /** What first touched the plane, if anything did. */
  struckBy?: string;
  seconds: number;
  /** How far it got, from 0 up to 1. */
  progress: number;
  stage: number;
  /** The boss left without being shot down. */
  bossEscaped: boolean;
  flight: FlightPlan;
}

export interface Rules {
  /** How many seeds on from the audit's own. */
  seed: number;
  limit: Limit;
  /** Overrides the setup's. */
  continues?: number;
}

export interface Course {
  /** A stage or the campaign, where the aim is to win. Anything shorter must be flown unhurt. */
  isRun: boolean;
  readonly flights: number;
  flyRoutine(routine: Routine, rules: Rules): Outcome;
  /** Shows each tick of a flight in which the plane is a ghost, and neither moves nor fires. */
  watch(seconds: number, onTick: (world: World) => void): void;
  /** `steering` must come to describe what `pilot` does. */
  flyPilot(pilot: Pilot, steering: Steering, rules: Rules): Outcome;
}

/** With no `seconds`, a subject that has not ended in this long is taken never to end. */
const LONGEST_SECONDS = { encounter: 300, stage: 900 };
/** An encounter's progress is a half after this many seconds. */
const HALFWAY_SECONDS = 10;

const STOPS: Record<Limit, GameEvent["type"][]> = {
  struck: ["struck"],
  hurt: ["hurt", "shielded"],
  lost: [],
};

export function createCourse(
  setup: Setup,
  content: Content,
  { seconds, toStage }: Pick<Settings, "seconds" | "toStage"> = {},
): Course {
  const { scene, boss, mode = "campaign" } = setup.world;
  const isRun = !scene && !boss;
  const stages = content.modes[mode].stages === "all" && isRun ? contentFor(setup, content).stages.length : 1;
  const longest = ticks(seconds ?? (isRun ? stages * LONGEST_SECONDS.stage : LONGEST_SECONDS.encounter));
  const prepared = new Map<number, World>();
  let flights = 0;

  function isThrough(world: World): boolean {
    const { progress, bossId, player } = world;
    if (boss)
      return ["boss", "tally"].includes(progress.phase) && bossId === null && player.deathbombTicks === 0;
    return world.status === "won" || world.stage > (toStage ?? Number.POSITIVE_INFINITY);
  }

  function progressOf({ cleared, progress, enemies, bossId }: World, flown: number): number {
    if (!isRun) return flown / (flown + HALFWAY_SECONDS);
    const { hp = 1, maxHp = 1 } = enemies.find(({ id }) => id === bossId) ?? {};
    return (cleared.length + (progress.wave + 1 - hp / maxHp) / (progress.waves + 1)) / (stages + 1);
  }

  function fly(pilot: Pilot, steering: Steering, rules: Rules, startIn?: (world: World) => Point): Outcome {
    const { seed, limit, continues = setup.continues } = rules;
    const seeded = withSeed(setup, (setup.world.seed + seed) >>> 0);
    if (!prepared.has(seed)) prepared.set(seed, prepareWorld(seeded, content));
    const world = copyWorld(prepared.get(seed) as World);
    const start = { ...seeded, continues, player: startIn?.(world) ?? setup.player };
    const firstTick = takeOff(world, start).tick;
    let struckBy: string | undefined;
    let end: Outcome["end"] | undefined;
    flights++;
    while (!end) {
      flyTick(world, pilot);
      watchMemories(world);
      for (const event of world.events) {
        if (event.type === "struck") struckBy ??= event.by;
        if (STOPS[limit].includes(event.type)) end = "stopped";
      }
      if (end) break;
      if (isThrough(world)) end = "through";
      else if (!goesOn(world, start)) end = "stopped";
      else if (world.tick - firstTick >= longest) end = seconds === undefined ? "timeUp" : "through";
    }
    const flown = perTick(world.tick - firstTick);
    return {
      end,
      struckBy,
      seconds: flown,
      progress: progressOf(world, flown),
      stage: world.stage,
      bossEscaped: Boolean(boss) && isThrough(world) && !world.progress.bossDown,
      flight: { ...start, steering, lastTick: world.tick },
    };
  }

  return {
    isRun,
    get flights(): number {
      return flights;
    },
    flyRoutine: (routine, rules) => fly(routinePilot(routine), { routine }, rules, goalOf(routine)),
    flyPilot: fly,
    watch(watched, onTick): void {
      const world = startWorld(setup, content);
      makeImmortal(world);
      for (let tick = 0; tick < Math.min(longest, ticks(watched)) && world.status === "playing"; tick++) {
        flyTick(world, () => STILL);
        onTick(world);
      }
    },
  };
}
