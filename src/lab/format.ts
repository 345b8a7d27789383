import type { Parameter } from "../sim/ai/index.ts";
import { perTick } from "../sim/internal.ts";
import type { Pack } from "../sim/tooling.ts";
import { clock, percent } from "../ui/format.ts";

/** Turns `inAttackRange` into "in attack range". */
export const humanise = (name: string): string => name.replace(/[A-Z]/g, " $&").toLowerCase();

export function formatValue(value: number, unit: Parameter["unit"]): string {
  if (unit === "share") return percent(value);
  const rounded = Number(value.toFixed(unit === "s" || unit === "/s" ? 2 : 0));
  return unit === "count" ? `${rounded}` : `${rounded}${/^\w/.test(unit) ? " " : ""}${unit}`;
}

/** Such as "1 enemy, 3 waves and 1 stage". */
export function contentsText({ enemies = [], waves = [], stages = [] }: Pack): string {
  const counted = ({ length }: unknown[], one: string, many = `${one}s`): string[] =>
    length > 0 ? [`${length} ${length > 1 ? many : one}`] : [];
  const parts = [counted(enemies, "enemy", "enemies"), counted(waves, "wave"), counted(stages, "stage")];
  return new Intl.ListFormat("en-GB").format(parts.flat()) || "nothing";
}

/** Ticks as minutes, seconds and tenths. */
export const formatTime = (ticks: number): string =>
  `${clock(ticks)}.${Math.floor(perTick(ticks * 10)) % 10}`;
