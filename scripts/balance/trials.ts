/** Each trial flies one seed and gives a few numbers. None uses a continue. */
import { camper } from "../../src/pilots/cheats.ts";
import { createPilot, type Pilot, type PilotName } from "../../src/pilots/index.ts";
import {
  createWorld,
  LANES,
  type Level,
  laneX,
  PLAYER_BOUNDS,
  type Point,
  perTick,
  range,
  step,
  sum,
  ticks,
  type World,
  type WorldOptions,
} from "../../src/sim/internal.ts";

const minutesOf = ({ tick }: World): number => perTick(tick) / 60;

/** Flies until the run ends or `enough` holds, and gives the threat second by second. */
function flyOn(world: World, pilot: Pilot, enough: (world: World) => boolean = () => false): number[] {
  const threats = [world.threat];
  while (world.status === "playing" && !enough(world)) {
    step(world, pilot(world));
    if (world.tick % ticks(1) === 0) threats.push(world.threat);
  }
  return threats;
}

export interface Outcome {
  won: boolean;
  stage: number;
  score: number;
  minutes: number;
  hitsAMinute: number;
  meanThreat: number;
  /** The threat at the start of each half minute. */
  threats: number[];
}

export function run(pilot: PilotName, options: WorldOptions): Outcome {
  const world = createWorld(options);
  const threats = flyOn(world, createPilot(pilot, options.seed));
  return {
    won: world.status === "won",
    stage: world.stage,
    score: world.score,
    minutes: minutesOf(world),
    hitsAMinute: world.player.hits / minutesOf(world),
    meanThreat: sum(threats) / threats.length,
    threats: threats.filter((_, second) => second % 30 === 0),
  };
}

const { left, right, top, bottom } = PLAYER_BOUNDS;

/** Both edges and every lane, at the top, the foot and three heights between. */
export const CAMPING_SPOTS: Point[] = [top, 120, 220, 320, bottom].flatMap((y) =>
  [left, ...range(LANES).map((lane) => laneX(lane + 1)), right].map((x) => ({ x, y })),
);

/** How many stages a camper clears on normal. */
export function stagesCleared(spot: Point, seed: number, level: Level = "normal"): number {
  const world = createWorld({ seed, level });
  flyOn(world, camper(spot));
  return world.cleared.length;
}

const HANDOVER_SECONDS = 90;
/** A change of threat this large counts as a swing. */
export const SWING = 0.1;

export interface Handover {
  /** How far the threat has moved 30 s after the change of pilot. */
  change: number;
  /** How often in 90 s it turns round after a swing and swings back. */
  reversals: number;
}

/** The seed picks the wave, in stages 2 to 4. Lives are unlimited here, so that every run gets there. */
export function handOver(first: PilotName, second: PilotName, seed: number): Handover {
  const world = createWorld({ seed, level: "normal" });
  world.player.lives = 99;
  flyOn(
    world,
    createPilot(first, seed),
    ({ stage, progress }) => stage === 2 + (seed % 3) && progress.wave === 1 + (seed % 11),
  );
  const end = world.tick + ticks(HANDOVER_SECONDS);
  const threats = flyOn(world, createPilot(second, seed), ({ tick }) => tick === end);
  return { change: (threats[30] as number) - (threats[0] as number), reversals: reversalsIn(threats) };
}

export function reversalsIn(threats: number[]): number {
  let [low = 0] = threats;
  let high = low;
  let direction = 0;
  let reversals = 0;
  for (const threat of threats) {
    low = Math.min(low, threat);
    high = Math.max(high, threat);
    const swing = threat - low >= SWING ? 1 : high - threat >= SWING ? -1 : 0;
    if (swing === 0) continue;
    if (swing === -direction) reversals++;
    direction = swing;
    low = high = threat;
  }
  return reversals;
}
