import type { VNode } from "preact";
import { optionsForMode } from "../../app/run-options.ts";
import { scoresOn } from "../../career/boards.ts";
import { addDays, localDay, streaksOf } from "../../career/calendar.ts";
import { bestReplayOn } from "../../save/best-replays.ts";
import {
  builtInKind,
  dailyOf,
  PLANE_RULES,
  range,
  seedOfDate,
  stageOf,
  TWIST_RULES,
} from "../../sim/internal.ts";
import { useApp } from "../context.ts";
import { formatNumber } from "../format.ts";
import { Glyph } from "../kit/glyph.tsx";
import { useMenus } from "../kit/menus.tsx";
import { Item, Panel, Tiles } from "../kit/rows.tsx";
import { Screen } from "../kit/screen.tsx";
import { Painted, Sprite } from "../kit/sprite.tsx";
import { GhostToggle } from "../screens/challenge.tsx";
import { Scores } from "../screens/scores.tsx";
import { CalendarScreen, Days, dailyBoard, daysText } from "./calendar.tsx";
import { Share } from "./share.tsx";

export function Daily(): VNode {
  const { game, state, store } = useApp();
  const { open } = useMenus();
  const { save } = store;
  const { today } = state.value;
  const { twist, plane, stage } = dailyOf(seedOfDate(today));
  const { title, rule } = TWIST_RULES[twist];
  const { boss } = stageOf(stage);
  const board = dailyBoard(today);
  const [best] = scoresOn(save, board);
  const replay = bestReplayOn(save, board);
  const { current } = streaksOf(save.calendar, { ...localDay(), date: today });
  return (
    <Screen title={`Daily ${today}`}>
      <Panel title={title}>
        <p>{rule}</p>
        <p class="match">
          <Painted name={plane} fit={40} />
          <span>
            <b>{PLANE_RULES[plane].title}</b> against <b>{builtInKind(boss).title}</b>
          </span>
          <Sprite name={boss} fit={[64, 40]} />
        </p>
      </Panel>
      <Item
        label="Play"
        icon={<Glyph name="right" />}
        detail={best ? `Best today: ${formatNumber(best.points)}` : "One battle for everyone today."}
        first
        onSelect={() => game.request(optionsForMode("daily"))}
      />
      <GhostToggle board={board} />
      <Panel>
        <p>
          Streak: <b>{daysText(current)}</b>
        </p>
        <Days dates={range(7).map((day) => addDays(today, day - 6))} />
      </Panel>
      <Tiles columns={3}>
        <Item label="Calendar" icon={<Glyph name="calendar" />} onSelect={() => open(<CalendarScreen />)} />
        <Item label="Scores" icon={<Glyph name="cup" />} onSelect={() => open(<Scores from={board} />)} />
        <Item
          label="Share"
          icon={<Glyph name="envelope" />}
          disabled={!best && "Fly it first, for a score to share."}
          onSelect={() =>
            best && open(<Share score={best} replay={replay?.at === best.at ? replay : undefined} />)
          }
        />
      </Tiles>
    </Screen>
  );
}
