import type { Signal } from "@preact/signals";
import type { FunctionComponent, VNode } from "preact";
import { addDays, localDay, streaksOf } from "../../career/calendar.ts";
import { firstWeekday, formatDate, formatMonth, formatWeekday } from "../../i18n/format.ts";
import { msgIn, plural, t } from "../../i18n/index.ts";
import type { Board } from "../../save/save.ts";
import { range } from "../../sim/internal.ts";
import { useApp } from "../context.ts";
import { dailyName } from "../format.ts";
import { Glyph } from "../kit/glyph.tsx";
import { useMenus } from "../kit/menus.tsx";
import { Choice, Facts, Panel } from "../kit/rows.tsx";
import { Screen } from "../kit/screen.tsx";

export const dailyBoard = (date: string): Board => ({ mode: "daily", level: "normal", date });

export const daysText = (days: number): string => t(plural(days, "# day", "# days"));

const MARKS = { finished: <Glyph name="flag" />, flown: <Glyph name="tick" />, "not flown": undefined };

function dayLabel(day: string, fate: keyof typeof MARKS): string {
  const date = formatDate(day);
  if (fate === "finished") return t("{date}: finished", { date });
  return t(fate === "flown" ? "{date}: flown" : "{date}: not flown", { date });
}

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
          "aria-label": dayLabel(date, fate),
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
  const daysBefore = (new Date(first).getUTCDay() + 7 - firstWeekday()) % 7;
  const dates = range(42).map((day) => addDays(first, day - daysBefore));
  const { current, longest } = streaksOf(calendar, { ...localDay(), date: today });
  return (
    <Screen title={dailyName(today)}>
      <Choice
        label={t("Month")}
        options={months}
        name={formatMonth}
        value={month}
        onChange={(chosen) => {
          shown.value = chosen;
        }}
      />
      <div class="month">
        <p class="days" aria-hidden="true">
          {dates.slice(0, 7).map((date) => (
            <span key={date}>{formatWeekday(date)}</span>
          ))}
        </p>
        <Days
          dates={dates}
          month={month}
          onChoose={(date) => (date === today ? close() : open(<Daily past={date} />))}
        />
      </div>
      <Panel>
        <small>
          {MARKS.flown} {t("Flown")} {MARKS.finished} {t("Finished")}
        </small>
        <small>{t("Choose a past day to fly it, outside your streak.")}</small>
        <Facts
          facts={[
            [t("Streak"), daysText(current)],
            [t(msgIn("a streak", "Longest")), daysText(longest)],
          ]}
        />
      </Panel>
    </Screen>
  );
}
