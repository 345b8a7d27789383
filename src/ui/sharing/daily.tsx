import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { scoresOn } from "../../career/boards.ts";
import { addDays, localDay, streaksOf } from "../../career/calendar.ts";
import { msgIn, t } from "../../i18n/index.ts";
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
import { dailyName } from "../format.ts";
import { Emphasised } from "../kit/emphasised.tsx";
import { Glyph } from "../kit/glyph.tsx";
import { useMenus } from "../kit/menus.tsx";
import { Item, Panel, Tiles } from "../kit/rows.tsx";
import { Screen } from "../kit/screen.tsx";
import { Painted, Sprite } from "../kit/sprite.tsx";
import { GhostToggle } from "../screens/challenge.tsx";
import { ScoresItem } from "../screens/scores.tsx";
import { CalendarScreen, Days, dailyBoard, daysText } from "./calendar.tsx";
import { Share } from "./share.tsx";

/** Today's, or that of a `past` date. */
export function Daily({ past }: { past?: string }): VNode {
  const { game, state, store } = useApp();
  const { open } = useMenus();
  const { save } = store;
  const { today } = state.value;
  const date = past ?? today;
  const { twist, plane, stage } = dailyOf(seedOfDate(date));
  const { title, rule } = TWIST_RULES[twist];
  const { boss } = stageOf(stage);
  const board = dailyBoard(date);
  const [best] = scoresOn(save, board);
  const replay = bestReplayOn(save, board);
  const { current } = streaksOf(save.calendar, { ...localDay(), date: today });
  // Translators: Keep the *asterisks*, which pick out the names.
  const match = t("*{plane}* against *{boss}*", {
    plane: t(PLANE_RULES[plane].title),
    boss: t(builtInKind(boss).title),
  });
  return (
    <Screen title={dailyName(date)}>
      <Panel title={t(title)}>
        <p>{t(rule)}</p>
        <p class="match">
          <Painted name={plane} fit={40} />
          <span>
            <Emphasised text={match} />
          </span>
          <Sprite name={boss} fit={[64, 40]} />
        </p>
      </Panel>
      <Item
        label={t("Play")}
        icon={<Glyph name="right" />}
        detail={
          best ? t("Best: {score}", { score: best.points }) : !past && t("One battle for everyone today.")
        }
        first
        onSelect={() => game.request({ mode: "daily", date: past })}
      />
      <GhostToggle board={board} />
      {past ? (
        <Panel>
          <p>{t("It is not today's Daily, so it will not count for your streak.")}</p>
        </Panel>
      ) : (
        <Panel>
          <p>
            {t("Streak:")} <b>{daysText(current)}</b>
          </p>
          <Days dates={range(7).map((day) => addDays(today, day - 6))} />
        </Panel>
      )}
      <Tiles columns={past ? 2 : 3}>
        {!past && (
          <Item
            label={t("Calendar")}
            icon={<Glyph name="calendar" />}
            onSelect={() => open(<CalendarScreen month={signal(today.slice(0, 7))} daily={Daily} />)}
          />
        )}
        <ScoresItem from={board} />
        <Item
          label={t(msgIn("a verb", "Share"))}
          icon={<Glyph name="envelope" />}
          disabled={!best && t("Fly it first, for a score to share.")}
          onSelect={() =>
            best && open(<Share score={best} replay={replay?.at === best.at ? replay : undefined} />)
          }
        />
      </Tiles>
    </Screen>
  );
}
