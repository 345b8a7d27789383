/** The way into the Arms Race: its ladder of alerts, and what earlier races have left. */
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { alertFor } from "../../app/run-options.ts";
import { alertsOpen, alertsWon } from "../../career/arms-race.ts";
import { bestOn } from "../../career/boards.ts";
import { nemesesIn } from "../../save/nemeses.ts";
import type { Board } from "../../save/save.ts";
import { ALERTS, MODE_RULES } from "../../sim/internal.ts";
import { useApp, useSetting } from "../context.ts";
import { formatNumber } from "../format.ts";
import { Glyph } from "../kit/glyph.tsx";
import { useMenus } from "../kit/menus.tsx";
import { Item, Panel, Tiles } from "../kit/rows.tsx";
import { Screen } from "../kit/screen.tsx";
import { Painted, Sprite } from "../kit/sprite.tsx";
import { UpgradesItem } from "../race/upgrades.tsx";
import { Hangar, LevelChoice } from "./hangar.tsx";
import { NemesisScreen } from "./lab.tsx";
import { Scores } from "./scores.tsx";

const MODE = "arms-race";
const { title, summary } = MODE_RULES[MODE];

/** A `brief` one fits a tile. */
export function ArmsRaceItem({ brief }: { brief?: boolean }): VNode {
  const { open } = useMenus();
  return (
    <Item
      label={title}
      icon={<Glyph name="helix" />}
      detail={!brief && summary}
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
  const lock = alert > highest && `Win alert ${alert - 1} on ${level} to open it.`;
  const board: Board = { mode: MODE, level, date: null };
  const best = bestOn(save, board);

  function choose(number: number): void {
    setLookedAt(number > highest ? number : undefined);
    if (number <= highest) onChange(number);
  }

  return (
    <Screen title={title} tall footnote={best > 0 && `Best ${formatNumber(best)}`}>
      <p class="contenders">
        <Painted name={plane} fit={72} />
        {summary}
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
              aria-label={number <= won ? `Alert ${number}, won` : `Alert ${number}`}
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
        label={`Fly alert ${alert}`}
        icon={lock ? <Glyph name="lock" /> : <Painted name={plane} />}
        detail={lock || "Five rounds, in about ten minutes."}
        first
        disabled={lock}
        onSelect={() => game.request({ mode: MODE, alert })}
      />
      <LevelChoice />
      <Tiles columns={4}>
        <Item
          label="Nemeses"
          icon={<Glyph name="helix" />}
          disabled={nemesesIn(save).length === 0 && "A race leaves a nemesis once the enemy has bred."}
          onSelect={() => open(<NemesisScreen />)}
        />
        <UpgradesItem />
        <Item label="Hangar" icon={<Glyph name="plane" />} onSelect={() => open(<Hangar />)} />
        <Item label="Scores" icon={<Glyph name="cup" />} onSelect={() => open(<Scores from={board} />)} />
      </Tiles>
      <Panel title={`Alert ${alert}`}>
        <AlertRules alert={alert} />
        {alert === 1 && (
          <small>
            Stars buy upgrades, and whatever hurts you, they breed more of. A win opens the next alert, which
            adds a rule.
          </small>
        )}
        {won > 0 && <small>A win counts on its own level and every easier one.</small>}
      </Panel>
    </Screen>
  );
}

/** The rule that an alert adds, and under it those that it keeps. */
const AlertRules = ({ alert }: { alert: number }): VNode => (
  <ol class="alert-rules" reversed>
    {ALERTS.slice(0, alert)
      .map(({ rule }) => <li key={rule}>{rule}</li>)
      .reverse()}
  </ol>
);
