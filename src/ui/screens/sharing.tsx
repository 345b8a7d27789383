/** The menus' entry points to the Daily, Open, sharing, replays and the rival's file. Their screens are loaded on first use. */

import type { VNode } from "preact";
import type { Run } from "../../app/run.ts";
import { localDay, streaksOf } from "../../career/calendar.ts";
import { formatDate } from "../../i18n/format.ts";
import { msgIn, t } from "../../i18n/index.ts";
import type { Replay } from "../../replay/replay.ts";
import { dailyOf, seedOfDate, TWIST_RULES } from "../../sim/internal.ts";
import { useApp } from "../context.ts";
import { Glyph } from "../kit/glyph.tsx";
import { useMenus } from "../kit/menus.tsx";
import { useOnDemand } from "../kit/on-demand.ts";
import { Item } from "../kit/rows.tsx";
import { Sprite } from "../kit/sprite.tsx";
import { FILE_HEADING } from "./rival-file.tsx";

type Screens = typeof import("../sharing/index.ts");

const loadScreens = (): Promise<Screens> => import("../sharing/index.ts");

function OnDemand({ screen }: { screen(screens: Screens): VNode }): VNode | undefined {
  const screens = useOnDemand(loadScreens, useMenus().close);
  return screens && screen(screens);
}

const DailyScreen = (): VNode => <OnDemand screen={({ Daily }) => <Daily />} />;

export const OpenScreen = (): VNode => <OnDemand screen={({ Open }) => <Open />} />;

export const RacedReplay = ({ replay }: { replay: Replay }): VNode => (
  <OnDemand screen={({ ReplayScreen }) => <ReplayScreen replay={replay} />} />
);

export function OpenItem({ detail }: { detail?: string }): VNode {
  const { open } = useMenus();
  return (
    <Item
      label={t(msgIn("a verb", "Open"))}
      icon={<Glyph name="disk" />}
      detail={detail}
      onSelect={() => open(<OpenScreen />)}
    />
  );
}

/** A `brief` one fits half a row. */
export function DailyItem({ brief }: { brief?: boolean }): VNode {
  const { state, store } = useApp();
  const { open } = useMenus();
  const { today } = state.value;
  const { calendar } = store.save;
  const { current } = streaksOf(calendar, { ...localDay(), date: today });
  const { title } = TWIST_RULES[dailyOf(seedOfDate(today)).twist];
  const date = formatDate(today);
  return (
    <Item
      label={t("Daily")}
      icon={<Glyph name={today in calendar ? "tick" : "calendar"} />}
      detail={
        brief
          ? date
          : t(current > 0 ? "{date}: {twist}. Streak: {streak}" : "{date}: {twist}", {
              date,
              twist: t(title),
              streak: current,
            })
      }
      onSelect={() => open(<DailyScreen />)}
    />
  );
}

export function ReplaysItem(): VNode {
  const { open } = useMenus();
  const openItem = <OpenItem detail={t("A replay or a challenge from a friend.")} />;
  return (
    <Item
      label={t("Replays")}
      icon={<Glyph name="eye" />}
      detail={t("Your best runs, and files from friends.")}
      onSelect={() => open(<OnDemand screen={({ Replays }) => <Replays openItem={openItem} />} />)}
    />
  );
}

export function ShareItem({ run }: { run: Run }): VNode {
  const { open } = useMenus();
  return (
    <Item
      // Translators: A tile. At most 8 letters a word.
      label={t("Share")}
      icon={<Glyph name="phone" />}
      onSelect={() => open(<OnDemand screen={({ ShareRun }) => <ShareRun run={run} />} />)}
    />
  );
}

export function RivalFileItem(): VNode {
  const { open } = useMenus();
  return (
    <Item
      label={t(FILE_HEADING)}
      icon={<Sprite name="rival" fit={28} />}
      onSelect={() => open(<OnDemand screen={({ RivalFilePage }) => <RivalFilePage />} />)}
    />
  );
}
