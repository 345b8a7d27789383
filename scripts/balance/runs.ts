/** Whole runs, with no continues. Each is flown once for a seed, however many sections ask for it. */
import { createPilot, type Pilot, type PilotName } from "../../src/pilots/index.ts";
import { LADDER, type LadderName, ladderPilot } from "../../src/pilots/ladder.ts";
import { scorer, survivor } from "../../src/pilots/motives.ts";
import {
  createWorld,
  type Enemy,
  kindIn,
  type LevelOffer,
  levelOffer,
  MAX_POWER,
  onField,
  perTick,
  step,
  sum,
  ticks,
  type Weapon,
  type World,
  type WorldOptions,
} from "../../src/sim/internal.ts";
import { mean } from "./statistics.ts";

/** Who flies, and in what world. */
export interface Cell extends Omit<WorldOptions, "seed"> {
  pilot: PilotName | LadderName | "scorer" | "survivor";
  /** The only weapon that it flies with, whatever it picks up. */
  weapon?: Weapon;
}

/** What one stage of a run was like. */
export interface StageOutcome {
  minutes: number;
  hits: number;
  nearMisses: number;
  /** Null if the run ended before the boss came. */
  bossSkill: number | null;
  fullPower: boolean;
  /** A look at the screen for each second of its waves. Scenery does not count as enemies. */
  screens: { enemies: number; pickups: number; underFire: boolean }[];
  /** The bullets on screen in each second of its boss. */
  bossBullets: number[];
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
  /** The level that the results would offer. */
  offer: LevelOffer | undefined;
  stages: StageOutcome[];
}

function noteTick(stage: StageOutcome, world: World): void {
  const { tick, events, enemies, bullets, beams, pickups, progress, player, bossId } = world;
  stage.minutes += perTick(1) / 60;
  for (const { type } of events) {
    if (type === "hurt") stage.hits++;
    if (type === "nearMiss") stage.nearMisses++;
  }
  if (bossId !== null) stage.bossSkill ??= enemies.find(({ id }) => id === bossId)?.skill ?? null;
  stage.fullPower ||= player.power === MAX_POWER;
  if (tick % ticks(1) !== 0) return;
  const inTheAir = bullets.filter((bullet) => onField(bullet)).length;
  if (bossId !== null) stage.bossBullets.push(inTheAir);
  if (progress.phase !== "waves") return;
  const counts = (enemy: Enemy): boolean => onField(enemy) && kindIn(world, enemy.kind).role !== "scenery";
  stage.screens.push({
    enemies: enemies.filter(counts).length,
    pickups: pickups.filter((pickup) => onField(pickup)).length,
    underFire: inTheAir > 0 || beams.some(({ firing }) => firing),
  });
}

/** Flies until the run ends. `watch` sees the world after every tick. */
export function flyOut(world: World, pilot: Pilot, watch?: (world: World) => void): Outcome {
  const threats = [world.threat];
  const stages: StageOutcome[] = [];
  const first = world.stage;
  while (world.status === "playing") {
    step(world, pilot(world));
    watch?.(world);
    if (world.stage - first === stages.length)
      stages.push({
        minutes: 0,
        hits: 0,
        nearMisses: 0,
        bossSkill: null,
        fullPower: false,
        screens: [],
        bossBullets: [],
      });
    noteTick(stages.at(-1) as StageOutcome, world);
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
    offer: levelOffer(world),
    stages,
  };
}

const isOnLadder = (name: Cell["pilot"]): name is LadderName => LADDER.some((each) => each === name);

function pilotNamed(name: Cell["pilot"], seed: number): Pilot {
  if (name === "scorer") return scorer(seed);
  if (name === "survivor") return survivor(seed);
  return isOnLadder(name) ? ladderPilot(name, seed) : createPilot(name, seed);
}

const keepingTo =
  (weapon: Weapon | undefined, pilot: Pilot): Pilot =>
  (world) => {
    if (weapon) world.player.weapon = weapon;
    return pilot(world);
  };

const flown = new Map<string, Outcome>();

/** A run that is watched must be flown again, so sections that watch come first. */
export function run(cell: Cell, seed: number, watch?: (world: World) => void): Outcome {
  const { pilot, weapon, ...options } = cell;
  const key = JSON.stringify([seed, Object.entries({ plane: "kestrel", ...cell }).sort()]);
  const known = watch ? undefined : flown.get(key);
  const outcome =
    known ?? flyOut(createWorld({ ...options, seed }), keepingTo(weapon, pilotNamed(pilot, seed)), watch);
  flown.set(key, outcome);
  return outcome;
}

export const winsOf = (runs: Outcome[]): number => mean(runs.map(({ won }) => Number(won)));
export const scoreOf = (runs: Outcome[]): number => mean(runs.map(({ score }) => score));

/** Over all the time flown, so that a run which ends early weighs no more than it lasted. */
export const hitsAMinute = (flights: { hits: number; minutes: number }[]): number =>
  sum(flights.map(({ hits }) => hits)) / sum(flights.map(({ minutes }) => minutes));
