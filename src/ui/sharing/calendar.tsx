import type { Signal } from "@preact/signals";
import type { FunctionComponent, VNode } from "preact";
import { addDays, localDay, streaksOf } from "../../career/calendar.ts";
import type { Board } from "../../save/save.ts";
import { range } from "../../sim/internal.ts";
import { useApp } from "../context.ts";
import { Glyph } from "../kit/glyph.tsx";
import { useMenus } from "../kit/menus.tsx";
import { Choice, Facts, Panel } from "../kit/rows.tsx";
import { Screen } from "../kit/screen.tsx";

export const dailyBoard = (date: string): Board => ({ mode: "daily", level: "normal", date });

export const daysText = (days: number): string => `${days} ${days === 1 ? "day" : "days"}`;

const MARKS = { finished: <Glyph name="flag" />, flown: <Glyph name="tick" />, "not flown": undefined };

interface DaysProps {
  dates: string[];
  /** Any date outside it is left blank. */
  month?: string;
  /** With this, each date that has come is a button. */
  onChoose?(date: string): void;
}

/** Dates in rows of seven. */
export function Days({ dates, month = "", onChoose }: DaysProps): VNode {
  const { state, store } = useApp();
  const { calendar, scores } = store.save;
  const finished = new Set(
    scores.filter(({ won, loss }) => won || loss === "escaped").map(({ date }) => date),
  );
  return (
    <ol class="days">
      {dates.map((date) => {
        const fate = date in calendar ? (finished.has(date) ? "finished" : "flown") : "not flown";
        if (!date.startsWith(month)) return <li key={date} aria-hidden="true" />;
        const { today } = state.value;
        const day = {
          "data-fate": fate,
          "aria-label": `${date}: ${fate}`,
          "aria-current": date === today && ("date" as const),
        };
        const face = (
          <>
            {Number(date.slice(8))}
            {MARKS[fate]}
          </>
        );
        return onChoose && date <= today ? (
          <li key={date}>
            <button type="button" {...day} onClick={() => onChoose(date)}>
              {face}
            </button>
          </li>
        ) : (
          <li key={date} {...day}>
            {face}
          </li>
        );
      })}
    </ol>
  );
}

const WEEKDAYS = ["Mo", "Tu", "We", "Th", "Fr", "Sa", "Su"];

interface CalendarProps {
  /** The one on show. It outlasts this screen, which is made afresh after each day that is opened. */
  month: Signal<string>;
  daily: FunctionComponent<{ past?: string }>;
}

export function CalendarScreen({ month: shown, daily: Daily }: CalendarProps): VNode {
  const { state, store } = useApp();
  const { open, close } = useMenus();
  const { today } = state.value;
  const { calendar } = store.save;
  const month = shown.value;
  const first = `${month}-01`;
  // Any month up to this one can be stepped to.
  const months = [addDays(first, -1), first, addDays(first, 31)]
    .filter((date) => date === first || date.slice(0, 7) <= today.slice(0, 7))
    .map((date) => date.slice(0, 7));
  const sinceMonday = (new Date(first).getUTCDay() + 6) % 7;
  const { current, longest } = streaksOf(calendar, { ...localDay(), date: today });
  return (
    <Screen title={`Daily ${today}`}>
      <Choice
        label="Month"
        options={months}
        name={String}
        value={month}
        onChange={(chosen) => {
          shown.value = chosen;
        }}
      />
      <div class="month">
        <p class="days" aria-hidden="true">
          {WEEKDAYS.map((name) => (
            <span key={name}>{name}</span>
          ))}
        </p>
        <Days
          dates={range(42).map((day) => addDays(first, day - sinceMonday))}
          month={month}
          onChoose={(date) => (date === today ? close() : open(<Daily past={date} />))}
        />
      </div>
      <Panel>
        <small>
          {MARKS.flown} Flown {MARKS.finished} Finished
        </small>
        <small>Choose a past day to fly it, outside your streak.</small>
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
