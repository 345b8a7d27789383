/** The way into the Arms Race: its ladder of alerts, and what earlier races have left. */
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { alertFor } from "../../app/run-options.ts";
import { alertsOpen, alertsWon } from "../../career/arms-race.ts";
import { bestOn } from "../../career/boards.ts";
import { t } from "../../i18n/index.ts";
import { LEVEL_WORDS } from "../../i18n/names.ts";
import { nemesesIn } from "../../save/nemeses.ts";
import type { Board } from "../../save/save.ts";
import { ALERTS, MODE_RULES } from "../../sim/internal.ts";
import { useApp, useSetting } from "../context.ts";
import { Glyph } from "../kit/glyph.tsx";
import { useMenus } from "../kit/menus.tsx";
import { Item, Panel, Tiles } from "../kit/rows.tsx";
import { Screen } from "../kit/screen.tsx";
import { Painted, Sprite } from "../kit/sprite.tsx";
import { UpgradesItem } from "../race/upgrades.tsx";
import { HangarItem, LevelChoice } from "./hangar.tsx";
import { NemesisScreen } from "./lab.tsx";
import { ScoresItem } from "./scores.tsx";

const MODE = "arms-race";
const { title, summary } = MODE_RULES[MODE];

/** A `brief` one fits a tile. */
export function ArmsRaceItem({ brief }: { brief?: boolean }): VNode {
  const { open } = useMenus();
  return (
    <Item
      label={t(title)}
      icon={<Glyph name="helix" />}
      detail={!brief && t(summary)}
      onSelect={() => open(<ArmsRace />)}
    />
  );
}

function ArmsRace(): VNode {
  const { game, store } = useApp();
  const { open } = useMenus();
  const { save } = store;
  const { level, plane } = save.settings;
  const { onChange } = useSetting("alert");
  // An alert that is shut can be looked at, and is not remembered.
  const [lookedAt, setLookedAt] = useState<number>();
  const alert = lookedAt ?? alertFor(save);
  const [won, highest] = [alertsWon(save, level), alertsOpen(save, level)];
  const lock =
    alert > highest &&
    t("Win alert {alert} on {level} to open it.", { alert: alert - 1, level: t(LEVEL_WORDS[level]) });
  const board: Board = { mode: MODE, level, date: null };
  const best = bestOn(save, board);

  function choose(number: number): void {
    setLookedAt(number > highest ? number : undefined);
    if (number <= highest) onChange(number);
  }

  return (
    <Screen title={t(title)} tall footnote={best > 0 && t("Best {score}", { score: best })}>
      <p class="contenders">
        <Painted name={plane} fit={72} />
        {t(summary)}
        <Sprite name="nemesis" unknown={nemesesIn(save).length === 0} />
      </p>
      <div class="alerts">
        {ALERTS.map((_, index) => {
          const number = index + 1;
          return (
            <button
              key={number}
              type="button"
              class="row"
              aria-label={t(number <= won ? "Alert {alert}, won" : "Alert {alert}", { alert: number })}
              aria-current={number === alert}
              data-shut={number > highest}
              onClick={() => choose(number)}
            >
              {number > highest ? (
                <Glyph name="lock" />
              ) : (
                <Sprite name="medal-alert" unknown={number > won} />
              )}
              {number}
            </button>
          );
        })}
      </div>
      <Item
        // Translators: An alert is a numbered step of difficulty in the Arms Race.
        label={t("Fly alert {alert}", { alert })}
        icon={lock ? <Glyph name="lock" /> : <Painted name={plane} />}
        detail={lock || t("Five rounds, in about ten minutes.")}
        first
        disabled={lock}
        onSelect={() => game.request({ mode: MODE, alert })}
      />
      <LevelChoice />
      <Tiles columns={4}>
        <Item
          // Translators: A tile. At most 9 letters a word.
          label={t("Nemeses")}
          icon={<Glyph name="helix" />}
          disabled={nemesesIn(save).length === 0 && t("A race leaves a nemesis once the enemy has bred.")}
          onSelect={() => open(<NemesisScreen />)}
        />
        <UpgradesItem />
        <HangarItem />
        <ScoresItem from={board} />
      </Tiles>
      <Panel title={t("Alert {alert}", { alert })}>
        <AlertRules alert={alert} />
        {alert === 1 && (
          <small>
            {t(
              "Stars buy upgrades, and whatever hurts you, they breed more of. A win opens the next alert, which adds a rule.",
            )}
          </small>
        )}
        {won > 0 && <small>{t("A win counts on its own level and every easier one.")}</small>}
      </Panel>
    </Screen>
  );
}

/** The rule that an alert adds, and under it those that it keeps. */
const AlertRules = ({ alert }: { alert: number }): VNode => (
  <ol class="alert-rules" reversed>
    {ALERTS.slice(0, alert)
      .map(({ rule }) => <li key={rule}>{t(rule)}</li>)
      .reverse()}
  </ol>
);
