import { hasAlerts, isRace } from "../career/arms-race.ts";
import { isDated } from "../replay/run-config.ts";
import type { SuspendedRun } from "../save/save.ts";
import {
  dateOfSeed,
  hasOwnContent,
  MODE_RULES,
  type Mode,
  stageIn,
  TICKS_PER_SECOND,
  type World,
} from "../sim/internal.ts";

export const capitalise = (word: string): string => word.replace(/^./, (first) => first.toUpperCase());

export const formatNumber = (value: number): string => value.toLocaleString("en-GB");

export const percent = (share: number): string => `${Math.round(share * 100)}%`;

/** Ticks as minutes and seconds. */
export function clock(ticks: number): string {
  const seconds = Math.floor(ticks / TICKS_PER_SECOND);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

export const modeName = (mode: Mode): string => MODE_RULES[mode].shortTitle;

type Battle = Pick<World, "mode" | "level"> & Partial<Pick<World, "seed" | "stage">> & { alert?: number };

export function battleName({ mode, level, seed = 0, stage, alert }: Battle): string {
  if (isDated({ mode })) return `${modeName(mode)} ${dateOfSeed(seed)}`;
  if (alert && hasAlerts(mode)) return `${modeName(mode)} ${alert}, ${level}`;
  return `${modeName(mode)}${MODE_RULES[mode].boards === "stage" ? ` ${stage}` : ""}, ${level}`;
}

/** A stage from the lab goes by its own title. */
export const titleOf = (world: World): string =>
  hasOwnContent(world) ? stageIn(world).title : battleName({ ...world, alert: world.race?.alert });

export type RunSoFar = Pick<SuspendedRun, "checkpoint" | "toBeat">;

export const runName = ({ checkpoint, toBeat }: RunSoFar): string =>
  toBeat === null ? modeName(checkpoint.mode) : "Challenge";

export function runSummary(run: RunSoFar): string {
  const { checkpoint } = run;
  const { stage, seed, score } = checkpoint;
  const where = isDated(checkpoint)
    ? `${runName(run)} ${dateOfSeed(seed)}`
    : isRace(checkpoint.mode)
      ? `${runName(run)}, round ${stage}`
      : `${runName(run)}, stage ${stage}`;
  return `${where}, ${formatNumber(score)} pts`;
}
