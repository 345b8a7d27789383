import { perTick, ticks } from "../field.ts";
import { best, sum } from "../math/lists.ts";
import { clamp, lerp } from "../math/scalar.ts";
import type { Director, ThreatCause, World } from "../world.ts";
import { judgeFlying } from "./dodging.ts";
import { noteSurvival } from "./evidence.ts";
import { LEVEL_RULES } from "./levels.ts";
import { isMerciful, isRecovering } from "./mercy.ts";

const REVIEW_TICKS = ticks(0.5);
const SAMPLE_TICKS = ticks(5);
/** After this long without moving, the player is taken to be away, and all evidence is dropped. */
const PARKED_TICKS = ticks(8);
/** Evidence loses this share of its weight a second. */
const FADE_PER_SECOND = 0.05;
/** Evidence weaker than this, either way, moves nothing. */
const DEAD_BAND = 0.25;
/** The threat's change a second for each unit of evidence past the dead band, and its caps. It falls faster. */
const GAIN = 0.04;
export const FASTEST_RISE = 0.006;
export const FASTEST_FALL = 0.02;
/** At the top of the band it rises at only this share of that, so a better player is left with fewer hits. */
const RISE_AT_TOP = 0.45;
/** And at only this share for a player who is recovering, so that one quiet spell does not end the mercy. */
const RISE_IN_RECOVERY = 0.3;

const byCause = (): Record<ThreatCause, number> => ({
  damage: 0,
  escapes: 0,
  slowKills: 0,
  nearMisses: 0,
  quickKills: 0,
  unhurt: 0,
});

const CAUSES = Object.keys(byCause()) as ThreatCause[];

export const createDirector = (threat: number): Director => ({
  start: threat,
  dodging: { holdsCourse: 1, staysPut: 1 },
  track: [],
  evidence: byCause(),
  moved: byCause(),
  trend: 0,
  history: [{ tick: 0, threat, cause: null }],
  bossSkill: null,
  pace: "build",
  intensity: 0,
  paceAge: 0,
});

export function updateThreat(world: World): void {
  if (isMerciful(world)) judgeFlying(world);
  if (world.adaptive && world.tick % REVIEW_TICKS === 0) review(world, perTick(REVIEW_TICKS));
  if (world.tick % SAMPLE_TICKS === 0) sample(world);
}

/** The cause that pushes hardest in a direction, 1 or -1. Null if none pushes that way. */
function mainCause(amounts: Record<ThreatCause, number>, direction: number): ThreatCause | null {
  const pushing = CAUSES.filter((cause) => amounts[cause] * direction > 0);
  return best(pushing, (cause) => amounts[cause] * direction) ?? null;
}

/** A player on the last life is never pressed harder. */
function fastestRise(world: World): number {
  const { level, threat, player } = world;
  if (player.lives <= 1) return 0;
  const { low, high } = LEVEL_RULES[level];
  const rise = FASTEST_RISE * lerp(1, RISE_AT_TOP, clamp((threat - low) / (high - low), 0, 1));
  return isRecovering(world) ? rise * RISE_IN_RECOVERY : rise;
}

function review(world: World, seconds: number): void {
  const { director } = world;
  const { low, high } = LEVEL_RULES[world.level];
  noteSurvival(world, seconds);
  const kept = world.playStyle.parked < PARKED_TICKS ? 1 - FADE_PER_SECOND * seconds : 0;
  for (const cause of CAUSES) director.evidence[cause] *= kept;

  const total = sum(Object.values(director.evidence));
  const excess = total - clamp(total, -DEAD_BAND, DEAD_BAND);
  const threat = clamp(
    world.threat + clamp(excess * GAIN, -FASTEST_FALL, fastestRise(world)) * seconds,
    low,
    high,
  );
  const trend = Math.sign(threat - world.threat);
  if (trend !== 0 && trend !== director.trend) world.events.push({ type: "threat", rising: trend > 0 });
  director.trend = trend;
  // With no excess, the threat has only been brought inside its band.
  const cause = excess * trend > 0 ? mainCause(director.evidence, trend) : null;
  if (cause) director.moved[cause] += threat - world.threat;
  world.threat = threat;
}

function sample({ director, threat, tick }: World): void {
  const direction = Math.sign(threat - (director.history.at(-1)?.threat ?? threat));
  director.history.push({ tick, threat, cause: mainCause(director.moved, direction) });
  director.moved = byCause();
}
