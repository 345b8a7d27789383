import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { todayUtc } from "../../app/run-options.ts";
import { BOARD_SIZE, scoreId, scoresOn } from "../../platform/boards.ts";
import type { Board, Score } from "../../platform/save.ts";
import { LEVELS, type Mode, range } from "../../sim/internal.ts";
import { useApp } from "../context.ts";
import { capitalise, formatNumber, percent } from "../format.ts";
import { Choice, Panel } from "../kit/rows.tsx";
import { Screen } from "../kit/screen.tsx";

const RANKED: Mode[] = ["campaign", "endless", "daily"];

const isFixed = ({ adaptive, mode }: Score): boolean => !adaptive && mode !== "daily";

const isMarked = (score: Score): boolean => score.speed < 1 || isFixed(score);

/** Opens at the board `from`, with the score `entry` picked out. */
export function Scores({ from, entry }: { from?: Board; entry?: Score }): VNode {
  const { save } = useApp().store;
  const [mode, setMode] = useState(from?.mode ?? "campaign");
  const [level, setLevel] = useState(from?.level ?? save.settings.level);
  const [date, setDate] = useState(from?.date ?? todayUtc());
  const dates = [...new Set([todayUtc(), date, ...save.scores.flatMap((score) => score.date ?? [])])].sort();
  const board: Board = mode === "daily" ? { mode, level: "normal", date } : { mode, level, date: null };
  const scores = scoresOn(save, board);
  return (
    <Screen title="High scores">
      <Choice label="Mode" options={RANKED} name={capitalise} value={mode} onChange={setMode} />
      {mode === "daily" ? (
        <Choice label="Day" options={dates} name={String} value={date} onChange={setDate} />
      ) : (
        <Choice label="Level" options={LEVELS} name={capitalise} value={level} onChange={setLevel} />
      )}
      <Panel>
        <Table scores={scores} entry={entry} />
        <small>
          {scores.some(isMarked) ? "%: slowed. Fixed: no adaptation." : "The best on this device."}
        </small>
      </Panel>
    </Screen>
  );
}

function Table({ scores, entry }: { scores: Score[]; entry: Score | undefined }): VNode {
  return (
    <table class="scores">
      <thead>
        <tr>
          <th>No.</th>
          <th>Pilot</th>
          <th>Stage</th>
          <th>Score</th>
        </tr>
      </thead>
      <tbody>
        {scores.map((score, index) => (
          <tr key={scoreId(score)} aria-current={!!entry && scoreId(score) === scoreId(entry)}>
            <td>{index + 1}</td>
            <td>
              {score.initials} <small>{score.speed < 1 && percent(score.speed)}</small>{" "}
              <small>{isFixed(score) && "Fixed"}</small>
            </td>
            <td>{score.won ? "Won" : score.stage}</td>
            <td>{formatNumber(score.points)}</td>
          </tr>
        ))}
        {range(BOARD_SIZE)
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
