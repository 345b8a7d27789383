import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { addDays, localDay, streaksOf } from "../../career/calendar.ts";
import type { Board } from "../../save/save.ts";
import { range } from "../../sim/internal.ts";
import { useApp } from "../context.ts";
import { Glyph } from "../kit/glyph.tsx";
import { Choice, Facts, Panel } from "../kit/rows.tsx";
import { Screen } from "../kit/screen.tsx";

export const dailyBoard = (date: string): Board => ({ mode: "daily", level: "normal", date });

export const daysText = (days: number): string => `${days} ${days === 1 ? "day" : "days"}`;

const MARKS = { finished: <Glyph name="flag" />, flown: <Glyph name="tick" />, "not flown": undefined };

/** Dates in rows of seven. Any outside `month` is left blank. */
export function Days({ dates, month = "" }: { dates: string[]; month?: string }): VNode {
  const { state, store } = useApp();
  const { calendar, scores } = store.save;
  const finished = new Set(
    scores.filter(({ won, loss }) => won || loss === "escaped").map(({ date }) => date),
  );
  return (
    <ol class="days">
      {dates.map((date) => {
        const fate = date in calendar ? (finished.has(date) ? "finished" : "flown") : "not flown";
        return date.startsWith(month) ? (
          <li
            key={date}
            data-fate={fate}
            aria-current={date === state.value.today && "date"}
            aria-label={`${date}: ${fate}`}
          >
            {Number(date.slice(8))}
            {MARKS[fate]}
          </li>
        ) : (
          <li key={date} aria-hidden="true" />
        );
      })}
    </ol>
  );
}

const WEEKDAYS = ["Mo", "Tu", "We", "Th", "Fr", "Sa", "Su"];

export function CalendarScreen(): VNode {
  const { state, store } = useApp();
  const { today } = state.value;
  const { calendar } = store.save;
  const [month, setMonth] = useState(today.slice(0, 7));
  const months = [
    ...new Set([month, today, ...Object.keys(calendar)].map((date) => date.slice(0, 7))),
  ].sort();
  const first = `${month}-01`;
  const sinceMonday = (new Date(first).getUTCDay() + 6) % 7;
  const { current, longest } = streaksOf(calendar, { ...localDay(), date: today });
  return (
    <Screen title={`Daily ${today}`}>
      <Choice label="Month" options={months} name={String} value={month} onChange={setMonth} />
      <Panel>
        <p class="days" aria-hidden="true">
          {WEEKDAYS.map((name) => (
            <span key={name}>{name}</span>
          ))}
        </p>
        <Days dates={range(42).map((day) => addDays(first, day - sinceMonday))} month={month} />
        <small>
          {MARKS.flown} Flown {MARKS.finished} Finished
        </small>
      </Panel>
      <Panel>
        <Facts
          facts={[
            ["Streak", daysText(current)],
            ["Longest", daysText(longest)],
          ]}
        />
      </Panel>
    </Screen>
  );
}
