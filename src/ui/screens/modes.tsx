import { Fragment, type VNode } from "preact";
import { isOpen } from "../../career/ranks.ts";
import { t } from "../../i18n/index.ts";
import { MODE_RULES, MODES, type Mode } from "../../sim/internal.ts";
import { useApp } from "../context.ts";
import { Glyph } from "../kit/glyph.tsx";
import { useMenus } from "../kit/menus.tsx";
import { Item } from "../kit/rows.tsx";
import { Screen } from "../kit/screen.tsx";
import { ArmsRaceItem } from "./arms-race.tsx";
import { LevelChoice } from "./hangar.tsx";
import { Missions } from "./missions.tsx";
import { Practice } from "./practice.tsx";
import { DailyItem, ReplaysItem } from "./sharing.tsx";

/** The modes that open a screen of their own before they start. */
const OWN_ITEMS: Partial<Record<Mode, VNode>> = {
  "arms-race": <ArmsRaceItem />,
  daily: <DailyItem />,
  mission: <MissionsItem />,
  practice: <PracticeItem />,
};

export function Modes(): VNode {
  return (
    <Screen title={t("Modes")}>
      {MODES.map((mode) => (
        <Fragment key={mode}>{OWN_ITEMS[mode] ?? <ModeItem mode={mode} />}</Fragment>
      ))}
      <ReplaysItem />
      <LevelChoice />
    </Screen>
  );
}

function ModeItem({ mode }: { mode: Mode }): VNode | null {
  const { game, store } = useApp();
  const { title, summary, icon } = MODE_RULES[mode];
  if (!icon) return null;
  const lock = !isOpen(store.save, "mode", mode) && t("Win the campaign to open it.");
  return (
    <Item
      label={t(title)}
      icon={<Glyph name={lock ? "lock" : icon} />}
      detail={lock || t(summary)}
      disabled={lock}
      onSelect={() => game.request({ mode })}
    />
  );
}

function MissionsItem(): VNode {
  const { open } = useMenus();
  return (
    <Item
      label={t("Missions")}
      icon={<Glyph name="map" />}
      detail={t(MODE_RULES.mission.summary)}
      onSelect={() => open(<Missions />)}
    />
  );
}

function PracticeItem(): VNode {
  const { open } = useMenus();
  const { title, summary } = MODE_RULES.practice;
  return (
    <Item
      label={t(title)}
      icon={<Glyph name="target" />}
      detail={t(summary)}
      onSelect={() => open(<Practice />)}
    />
  );
}
