import type { Parameter } from "../sim/ai/index.ts";
import { perTick } from "../sim/internal.ts";
import { clock, percent } from "../ui/format.ts";

/** Turns `inAttackRange` into "in attack range". */
export const humanise = (name: string): string => name.replace(/[A-Z]/g, " $&").toLowerCase();

export function formatValue(value: number, unit: Parameter["unit"]): string {
  if (unit === "share") return percent(value);
  const rounded = Number(value.toFixed(unit === "s" || unit === "/s" ? 2 : 0));
  return unit === "count" ? `${rounded}` : `${rounded}${/^\w/.test(unit) ? " " : ""}${unit}`;
}

/** Ticks as minutes, seconds and tenths. */
export const formatTime = (ticks: number): string =>
  `${clock(ticks)}.${Math.floor(perTick(ticks * 10)) % 10}`;
