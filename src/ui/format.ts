import { TICKS_PER_SECOND, type World } from "../sim/internal.ts";

export const capitalise = (word: string): string => word.replace(/^./, (first) => first.toUpperCase());

export const formatNumber = (value: number): string => value.toLocaleString("en-GB");

export const percent = (share: number): string => `${Math.round(share * 100)}%`;

/** Ticks as minutes and seconds. */
export function clock(ticks: number): string {
  const seconds = Math.floor(ticks / TICKS_PER_SECOND);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

export const battleName = ({ mode, level }: Pick<World, "mode" | "level">): string =>
  mode === "daily" ? "Daily" : `${capitalise(mode)}, ${level}`;

export const runSummary = (run: Pick<World, "mode" | "stage" | "score">): string =>
  `${capitalise(run.mode)}, stage ${run.stage}, ${formatNumber(run.score)} pts`;
