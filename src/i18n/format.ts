/** Figures, dates, lists and capitals as the player's language writes them. They are for showing, never for storing. */
import { computed, type ReadonlySignal } from "@preact/signals";
import { TICKS_PER_SECOND } from "../sim/internal.ts";
import { formatNumber, t } from "./index.ts";
import { ENGLISH, language } from "./language.ts";

export { formatNumber };

/** A formatter is slow to make, so each is made once for a language. */
const perLocale = <Made>(make: (locale: string) => Made): ReadonlySignal<Made> =>
  computed(() => make(language.value.locale));

const dateFormat = (options: Intl.DateTimeFormatOptions): ReadonlySignal<Intl.DateTimeFormat> =>
  perLocale(
    (locale) => new Intl.DateTimeFormat(locale, { ...options, calendar: "gregory", timeZone: "UTC" }),
  );

const percents = perLocale((locale) => new Intl.NumberFormat(locale, { style: "percent" }));
const decimals = perLocale((): Intl.NumberFormat[] => []);
const lists = perLocale((locale) => new Intl.ListFormat(locale));
const dates = dateFormat({ year: "numeric", month: "2-digit", day: "2-digit" });
const months = dateFormat({ year: "numeric", month: "long" });
const weekdays = dateFormat({ weekday: "short" });

/** Adding 0 turns -0 into 0. */
export const percent = (share: number): string => percents.value.format(Math.round(share * 100) / 100 + 0);

/** With exactly so many places, as `toFixed` gives. */
export function decimal(value: number, places: number): string {
  const formats = decimals.value;
  formats[places] ??= new Intl.NumberFormat(language.value.locale, {
    minimumFractionDigits: places,
    maximumFractionDigits: places,
  });
  return formats[places].format(value);
}

/** Ticks as minutes and seconds. */
export function clock(ticks: number): string {
  const seconds = Math.floor(ticks / TICKS_PER_SECOND);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/** Takes a date such as 2026-12-25. English keeps that form, since its regions would read 01/02 as different days. */
export function formatDate(date: string): string {
  const time = Date.parse(date);
  return language.value.code === ENGLISH.code || Number.isNaN(time) ? date : dates.value.format(time);
}

/** Takes a month such as 2026-12. */
export const formatMonth = (month: string): string => months.value.format(Date.parse(`${month}-01`));

export const formatWeekday = (date: string): string => weekdays.value.format(Date.parse(date));

/** The day that a week starts on, from Sunday's 0. It is Monday in a browser that cannot tell. */
export function firstWeekday(): number {
  type Week = { firstDay: number };
  const locale: object & { getWeekInfo?(): Week; weekInfo?: Week } = new Intl.Locale(language.value.locale);
  return ((locale.getWeekInfo?.() ?? locale.weekInfo)?.firstDay ?? 1) % 7;
}

/** As in "Swift, Magnet and Jade paint". */
export const andList = (items: readonly string[]): string => lists.value.format(items);

/** Names or short facts in a row, as in "Stage 2, hard, 41/60". Those that are empty are left out. */
export function commaList(items: readonly (string | false | 0 | null | undefined)[]): string {
  const [head = "", ...rest] = items.flatMap((item) => item || []);
  // Translators: Joins names or short facts in a row, as in "Stage 2, hard, 41/60".
  return rest.reduce((first, second) => t("{first}, {second}", { first, second }), head);
}

/** As in "3 of 5". */
export const outOf = (some: number, all: number): string => t("{some} of {all}", { some, all });

export const capitals = (text: string): string => text.toLocaleUpperCase(language.value.locale);
