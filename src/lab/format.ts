import { errorText } from "../i18n/errors.ts";
import { andList, clock, percent } from "../i18n/format.ts";
import { msg, plural, t } from "../i18n/index.ts";
import type { Parameter } from "../sim/ai/index.ts";
import { BUILT_IN, type EnemyKind, isBredTitle, MessageError, perTick } from "../sim/internal.ts";
import type { Pack } from "../sim/tooling.ts";

/** Turns `inAttackRange` into "in attack range". A name in code is the same in every language. */
export const humanise = (name: string): string => name.replace(/[A-Z]/g, " $&").toLowerCase();

/** The same, as a label: "In attack range". */
export const codeLabel = (name: string): string =>
  humanise(name).replace(/^./, (first) => first.toUpperCase());

/** Whether it comes from a pack or a module. */
export const isOwn = (kind: EnemyKind): boolean =>
  (BUILT_IN.kinds.get(kind.name) ?? BUILT_IN.bredKind(kind.name)) !== kind;

/** A title in a pack is its author's own, unless the Arms Race gave it. */
export const packedTitle = (title: string): string => (isBredTitle(title) ? t(title) : title);

export const kindTitle = (kind: EnemyKind): string => (isOwn(kind) ? packedTitle(kind.title) : t(kind.title));

const UNITS = {
  // Translators: pixels.
  px: msg("{value} px"),
  // Translators: pixels a second.
  "px/s": msg("{value} px/s"),
  // Translators: seconds.
  s: msg("{value} s"),
  // Translators: times a second.
  "/s": msg("{value}/s"),
  // Translators: degrees a second.
  "°/s": msg("{value}°/s"),
};

export function formatValue(value: number, unit: Parameter["unit"]): string {
  if (unit === "share") return percent(value);
  // Adding 0 turns -0 into 0.
  const rounded = Number(value.toFixed(unit === "s" || unit === "/s" ? 2 : 0)) + 0;
  if (unit === "count") return `${rounded}`;
  return unit === "°" ? `${rounded}°` : t(UNITS[unit], { value: rounded });
}

/** Whole sentences, already translated, as one text. */
export const joinSentences = (...sentences: (string | false | undefined)[]): string =>
  sentences.filter(Boolean).join(" ");

/** What a check says of code or data is a technical detail, and stays in English. */
export const causeOf = (error: unknown): string =>
  error instanceof Error && !(error instanceof MessageError) ? error.message : errorText(error);

/** A sentence that says what has failed, and then why. */
export const withCause = (trouble: string, error: unknown): string => joinSentences(trouble, causeOf(error));

/** Such as "1 enemy, 3 waves and 1 stage". */
export function contentsText({ enemies = [], waves = [], stages = [] }: Pack): string {
  const parts = [
    plural(enemies.length, "# enemy", "# enemies"),
    plural(waves.length, "# wave", "# waves"),
    plural(stages.length, "# stage", "# stages"),
  ].filter(({ values }) => values?.count);
  // Translators: what an empty pack holds.
  return andList(parts.map((part) => t(part))) || t("nothing");
}

/** Ticks as minutes, seconds and tenths. */
export const formatTime = (ticks: number): string =>
  `${clock(ticks)}.${Math.floor(perTick(ticks * 10)) % 10}`;
