/** What the player asks to fly. Whatever is left out comes from the settings, or from chance. */
import type { Goal } from "../platform/career/goals.ts";
import type { Challenge } from "../platform/links.ts";
import type { Settings } from "../platform/settings.ts";
import { dailyOptions, type Mode, type World, type WorldOptions } from "../sim/internal.ts";

export interface RunOptions extends Partial<WorldOptions> {
  toBeat?: number | null;
  /** What to change in the hangar on taking off. */
  equip?: Partial<Settings>;
}

export const randomSeed = (): number => Math.floor(Math.random() * 2 ** 32);

export const todayUtc = (): string => new Date().toISOString().slice(0, 10);

export const optionsForMode = (mode: Mode): RunOptions =>
  mode === "daily" ? dailyOptions(todayUtc()) : { mode };

export function optionsForGoal({ flight: { mode, plane, module, paint, ...where } }: Goal): RunOptions {
  const equip = { ...(plane && { plane }), ...(module && { modules: [module] }), ...(paint && { paint }) };
  return { ...optionsForMode(mode), ...where, equip };
}

export const optionsForChallenge = ({ score, ...battle }: Challenge): RunOptions => ({
  ...battle,
  toBeat: score,
});

/** Another go at a run that began as `start`. Only Daily and a challenge are the very same battle again. */
export function optionsForRetry(start: World, toBeat: number | null): RunOptions {
  const { mode, level, seed, stage, progress } = start;
  if (mode === "practice") {
    const fight = progress.wave > 0 && { boss: progress.boss, attack: progress.onlyAttack ?? undefined };
    return { mode, level, stage, ...fight };
  }
  const battle = { mode, level, ...(mode === "mission" && { stage }) };
  return mode === "daily" || toBeat !== null ? { ...battle, seed, toBeat } : battle;
}

export const worldOptions = (
  options: RunOptions,
  { level, plane, modules, adaptive }: Settings,
): WorldOptions => ({
  seed: randomSeed(),
  level,
  plane,
  modules,
  adaptive,
  ...options,
});
