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

/** Whether a mode's seed is a date, which everyone flies on the same terms. */
export const isDated = ({ mode }: Pick<World, "mode">): boolean => MODE_RULES[mode].boards === "date";

type Battle = Pick<World, "mode" | "level"> & Partial<Pick<World, "seed" | "stage">>;

export function battleName({ mode, level, seed = 0, stage }: Battle): string {
  if (isDated({ mode })) return `${modeName(mode)} ${dateOfSeed(seed)}`;
  return `${modeName(mode)}${MODE_RULES[mode].boards === "stage" ? ` ${stage}` : ""}, ${level}`;
}

/** A stage from the lab goes by its own title. */
export const titleOf = (world: World): string =>
  hasOwnContent(world) ? stageIn(world).title : battleName(world);

export function runSummary(run: Battle & Pick<World, "stage" | "score">): string {
  const where = isDated(run) ? battleName(run) : `${modeName(run.mode)}, stage ${run.stage}`;
  return `${where}, ${formatNumber(run.score)} pts`;
}
