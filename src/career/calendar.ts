/**
 * The dates on which the Daily was flown, and the streak that they make. Dates are written as 2026-12-25, and are the
 * player's own. Only they are compared, never hours, so a day of 23 or 25 hours is a day like any other.
 */
import type { Calendar } from "../save/save.ts";

const DAY_MS = 86_400_000;

/** Someone whose clock has gone this many hours forward has been travelling, and may have lost a date on the way. */
const JOURNEY_HOURS = 6;

export interface Today {
  date: string;
  /** Hours ahead of UTC. */
  zone: number;
}

export function localDay(time = new Date()): Today {
  const behind = time.getTimezoneOffset();
  return {
    date: new Date(time.getTime() - behind * 60_000).toISOString().slice(0, 10),
    zone: 0 - behind / 60,
  };
}

export const addDays = (date: string, days: number): string =>
  new Date(Date.parse(date) + days * DAY_MS).toISOString().slice(0, 10);

function isInTime(last: Today, next: Today): boolean {
  const days = (Date.parse(next.date) - Date.parse(last.date)) / DAY_MS;
  return days <= (next.zone - last.zone >= JOURNEY_HOURS ? 2 : 1);
}

/** `current` is the longest streak that has not yet missed a day, so a clock that is set back takes nothing away. */
export function streaksOf(calendar: Calendar, today: Today): { current: number; longest: number } {
  let [length, current, longest] = [0, 0, 0];
  let last: Today | undefined;
  for (const date of Object.keys(calendar).sort()) {
    const day = { date, zone: calendar[date] as number };
    length = last && isInTime(last, day) ? length + 1 : 1;
    longest = Math.max(longest, length);
    if (isInTime(day, today)) current = Math.max(current, length);
    last = day;
  }
  return { current, longest };
}
