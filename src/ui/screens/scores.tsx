import type { ComponentProps, VNode } from "preact";
import { useState } from "preact/hooks";
import { isRace } from "../../career/arms-race.ts";
import { BOARD_SIZE, scoreId, scoresOn } from "../../career/boards.ts";
import { commaList, formatDate, formatNumber, percent } from "../../i18n/format.ts";
import { msgIn, t } from "../../i18n/index.ts";
import { isDated } from "../../replay/run-config.ts";
import type { Board, Score } from "../../save/save.ts";
import { LEVELS, MODE_RULES, MODES, MODULE_RULES, PLANE_RULES, range, STAGES } from "../../sim/internal.ts";
import { useApp } from "../context.ts";
import { modeName } from "../format.ts";
import { Glyph } from "../kit/glyph.tsx";
import { useMenus } from "../kit/menus.tsx";
import { Choice, Item, Panel } from "../kit/rows.tsx";
import { Screen } from "../kit/screen.tsx";
import { levelName } from "./hangar.tsx";

/** Each mode that has scores, or each of its stages. */
const RANKED = MODES.flatMap((mode): Pick<Board, "mode" | "mission">[] => {
  const { boards } = MODE_RULES[mode];
  if (boards === "stage") return STAGES.map((_, index) => ({ mode, mission: index + 1 }));
  return boards ? [{ mode }] : [];
});

/** A score from another release may name a plane or module that this one lacks. */
const titleOf = (titles: Record<string, { title: string }>, name: string): string =>
  Object.hasOwn(titles, name) ? t(titles[name]?.title as string) : name;

const isFixed = ({ adaptive, mode }: Score): boolean => !adaptive && MODE_RULES[mode].adapts;

const isMarked = (score: Score): boolean => score.speed < 1 || isFixed(score);

/** The alert, plane, modules and assists that a score was made with. */
const configOf = (score: Score): string =>
  commaList([
    score.alert && t("Alert {alert}", { alert: score.alert }),
    titleOf(PLANE_RULES, score.plane),
    ...score.modules.map((module) => titleOf(MODULE_RULES, module)),
    score.speed < 1 && percent(score.speed),
    isFixed(score) && t(msgIn("with no adaptation", "Fixed")),
  ]);

const boardName = ({ mode, mission }: Board): string =>
  mission ? t("{mode} {number}", { mode: modeName(mode), number: mission }) : modeName(mode);

/** Opens at the board `from`, with the score `entry` picked out. */
export function Scores({ from, entry }: { from?: Board; entry?: Score }): VNode {
  const { state, store } = useApp();
  const { save } = store;
  const { today } = state.value;
  const [choice, setChoice] = useState(
    Math.max(
      0,
      RANKED.findIndex((each) => each.mode === from?.mode && each.mission === from.mission),
    ),
  );
  const { mode, mission } = RANKED[choice] as Board;
  const [level, setLevel] = useState(from?.level ?? save.settings.level);
  const [date, setDate] = useState(from?.date ?? today);
  const dates = [...new Set([today, date, ...save.scores.flatMap((score) => score.date ?? [])])].sort();
  const board: Board = isDated({ mode })
    ? { mode, level: "normal", date }
    : { mode, level, date: null, mission };
  const scores = scoresOn(save, board);
  const earlier = ([2, true] as const)
    .flatMap((earlier) => scoresOn(save, { ...board, earlier }))
    .sort((a, b) => b.points - a.points);
  return (
    <Screen title={t("High scores")}>
      <Choice
        label={t("Mode")}
        options={range(RANKED.length)}
        name={(index) => boardName(RANKED[index] as Board)}
        value={choice}
        onChange={setChoice}
      />
      {isDated({ mode }) ? (
        <Choice label={t("Day")} options={dates} name={formatDate} value={date} onChange={setDate} />
      ) : (
        <Choice
          label={t(msgIn("how hard the game is", "Level"))}
          options={LEVELS}
          name={levelName}
          value={level}
          onChange={setLevel}
        />
      )}
      <Panel>
        <Table
          scores={scores}
          entry={entry}
          inRounds={isRace(mode)}
          rows={earlier.length > 0 ? 1 : BOARD_SIZE}
        />
        <small>
          {/* Translators: Explains the marks beside a score. */}
          {t(scores.some(isMarked) ? "%: slowed. Fixed: no adaptation." : "The best on this device.")}
        </small>
      </Panel>
      {earlier.length > 0 && (
        <Panel title={t("Under earlier rules")}>
          <Table scores={earlier} rows={0} />
        </Panel>
      )}
    </Screen>
  );
}

interface TableProps {
  scores: Score[];
  entry?: Score;
  /** Vacant places fill it out to so many. */
  rows: number;
  inRounds?: boolean;
}

function Table({ scores, entry, rows, inRounds }: TableProps): VNode {
  return (
    <table class="scores">
      <thead>
        <tr>
          {/* Translators: The column of places in a table of scores. */}
          <th>{t("No.")}</th>
          <th>{t("Pilot")}</th>
          <th>{t(inRounds ? "Round" : "Stage")}</th>
          <th>{t("Score")}</th>
        </tr>
      </thead>
      <tbody>
        {scores.map((score, index) => (
          <tr key={scoreId(score)} aria-current={!!entry && scoreId(score) === scoreId(entry)}>
            <td>{index + 1}</td>
            <td>
              {score.initials} <small>{configOf(score)}</small>
            </td>
            <td>{score.won ? t(msgIn("a run", "Won")) : score.stage}</td>
            <td>{formatNumber(score.points)}</td>
          </tr>
        ))}
        {range(rows)
          .slice(scores.length)
          .map((index) => (
            <tr key={index} class="vacant">
              <td>{index + 1}</td>
              <td>---</td>
              <td>-</td>
              <td>-</td>
            </tr>
          ))}
      </tbody>
    </table>
  );
}

export function ScoresItem(props: ComponentProps<typeof Scores>): VNode {
  const { open } = useMenus();
  return (
    <Item
      // Translators: A tile. At most 8 letters a word.
      label={t("Scores")}
      icon={<Glyph name="cup" />}
      onSelect={() => open(<Scores {...props} />)}
    />
  );
}
