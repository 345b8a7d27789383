import type { Parameter } from "../sim/ai/parameter.ts";
import { perTick } from "../sim/field.ts";
import { clock, percent } from "../ui/words.ts";

/** `inAttackRange` is "in attack range". */
export const inWords = (name: string): string => name.replace(/[A-Z]/g, " $&").toLowerCase();

export function amount(value: number, unit: Parameter["unit"]): string {
  if (unit === "share") return percent(value);
  const figure = Number(value.toFixed(unit === "s" || unit === "/s" ? 2 : 0));
  return unit === "count" ? `${figure}` : `${figure}${/^\w/.test(unit) ? " " : ""}${unit}`;
}

/** Ticks as minutes, seconds and tenths. */
export const fineClock = (ticks: number): string => `${clock(ticks)}.${Math.floor(perTick(ticks * 10)) % 10}`;
