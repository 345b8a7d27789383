/** What the player asks to fly. Whatever a sortie leaves out comes from the settings, or from chance. */
import type { Challenge } from "../platform/links.ts";
import type { Settings } from "../platform/settings.ts";
import type { WorldOptions } from "../sim/create.ts";
import { dailyOptions } from "../sim/run.ts";
import type { World } from "../sim/world.ts";

export interface Sortie extends Partial<WorldOptions> {
  toBeat?: number | null;
}

export const randomSeed = (): number => Math.floor(Math.random() * 2 ** 32);

export const todayUtc = (): string => new Date().toISOString().slice(0, 10);

export const sortieFor = (mode: "campaign" | "endless" | "daily"): Sortie =>
  mode === "daily" ? dailyOptions(todayUtc()) : { mode };

export const challengeSortie = ({ score, ...battle }: Challenge): Sortie => ({ ...battle, toBeat: score });

/** Another go at a run that began as `start`. Only Daily and a challenge are the very same battle again. */
export function retrySortie(start: World, toBeat: number | null): Sortie {
  const { mode, level, seed, stage, progress } = start;
  if (mode === "practice") return { mode, level, stage, boss: progress.wave > 0 };
  return mode === "daily" || toBeat !== null ? { mode, level, seed, toBeat } : { mode, level };
}

export const optionsFor = (sortie: Sortie, { level, plane, adaptive }: Settings): WorldOptions => ({
  seed: randomSeed(),
  level,
  plane,
  adaptive,
  ...sortie,
});
