/**
 * A Daily goes by the clock: no wave comes sooner for fast killing, or later for slow. Its waves alone take two minutes,
 * and its boss is called off in time to end within five. It also keeps a ghost among the same enemies as the player.
 */
import { dismiss } from "../ai/steering.ts";
import { letEscape } from "../enemies/damage.ts";
import { ticks } from "../field.ts";
import type { World } from "../world.ts";

export const DAILY_WAVES = 10;
export const DAILY_WAVE_SECONDS = 11.5;

/** When the boss is told to leave, and when it is gone whether it has left or not. */
const BOSS_TICKS = { leaves: ticks(120), gone: ticks(135) };

export function isDailyWaveOver({ progress: { wave, waves, elapsed, arrivals } }: World): boolean {
  return wave === 0 || (elapsed >= ticks(DAILY_WAVE_SECONDS) && (wave < waves || arrivals.length === 0));
}

export function callOffBoss(world: World): void {
  const { phase, elapsed } = world.progress;
  if (phase !== "boss" || elapsed < BOSS_TICKS.leaves) return;
  const boss = world.enemies.find(({ id }) => id === world.bossId);
  if (boss && elapsed < BOSS_TICKS.gone) dismiss(boss);
  else if (boss) letEscape(world, boss);
}
