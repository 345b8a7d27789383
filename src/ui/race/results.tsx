/** What the results show of a race. */

import type { VNode } from "preact";
import type { Run } from "../../app/run.ts";
import { changeSettings } from "../../app/run-storage.ts";
import { ALERT_MEDAL } from "../../career/arms-race.ts";
import { HONOURS } from "../../career/honours.ts";
import { medalId } from "../../career/progress.ts";
import { commaList } from "../../i18n/format.ts";
import { plural, t } from "../../i18n/index.ts";
import { ALERTS, nemesisKindOf, type World } from "../../sim/internal.ts";
import { useApp } from "../context.ts";
import { KindSprite } from "../kit/kind-sprite.tsx";
import { useMenus } from "../kit/menus.tsx";
import { Item } from "../kit/rows.tsx";
import { Sprite } from "../kit/sprite.tsx";
import { NemesisScreen } from "../screens/lab.tsx";
import { Build } from "./build.tsx";

/** What the run has opened and won, and under that its build. */
export function RaceSummary({ run: { world, earned } }: { run: Run }): VNode {
  const alert = world.race?.alert ?? 1;
  const honours = HONOURS.filter(({ name }) => earned.honours.includes(name)).map(({ title }) => t(title));
  return (
    <div class="race-summary">
      {earned.upgrades > 0 && (
        <b>
          {t(
            plural(
              earned.upgrades,
              "# new upgrade has joined the draft.",
              "# new upgrades have joined the draft.",
            ),
          )}
        </b>
      )}
      <Build upgrades={world.player.upgrades} brief />
      {earned.medals.includes(medalId(alert, ALERT_MEDAL)) && (
        <b>
          <Sprite name="medal-alert" /> {t("You have won the medal for alert {alert}.", { alert })}
        </b>
      )}
      {honours.length > 0 && <b>{t("New honours: {honours}.", { honours: commaList(honours) })}</b>}
    </div>
  );
}

export function NextAlertItem({ alert, world: { mode, level } }: { alert: number; world: World }): VNode {
  const { game, store } = useApp();
  const rule = ALERTS[alert - 1]?.rule;
  function fly(): void {
    changeSettings(store, { alert });
    game.request({ mode, level, alert });
  }
  return (
    <div class="goal">
      <Item label={t("Fly alert {alert}", { alert })} detail={rule && t(rule)} first onSelect={fly} />
    </div>
  );
}

export function NemesisItem({ world }: { world: World }): VNode {
  const { open } = useMenus();
  const kind = nemesisKindOf(world);
  return (
    <Item
      label={t("Nemesis")}
      icon={<KindSprite kind={kind} fit={[56, 40]} />}
      detail={t(kind.title)}
      onSelect={() => open(<NemesisScreen of={world} />)}
    />
  );
}
