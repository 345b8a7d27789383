/** What the results show of a race. */
import type { VNode } from "preact";
import type { Run } from "../../app/run.ts";
import { changeSettings } from "../../app/run-storage.ts";
import { ALERT_MEDAL } from "../../career/arms-race.ts";
import { HONOURS } from "../../career/honours.ts";
import { medalId } from "../../career/progress.ts";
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
  const honours = HONOURS.filter(({ name }) => earned.honours.includes(name)).map(({ title }) => title);
  return (
    <div class="race-summary">
      {earned.upgrades > 0 && <b>{earned.upgrades} new upgrades have joined the draft.</b>}
      <Build upgrades={world.player.upgrades} brief />
      {earned.medals.includes(medalId(alert, ALERT_MEDAL)) && (
        <b>
          <Sprite name="medal-alert" /> You have won the medal for alert {alert}.
        </b>
      )}
      {honours.length > 0 && <b>New honours: {honours.join(", ")}.</b>}
    </div>
  );
}

export function NextAlertItem({ alert, world: { mode, level } }: { alert: number; world: World }): VNode {
  const { game, store } = useApp();
  function fly(): void {
    changeSettings(store, { alert });
    game.request({ mode, level, alert });
  }
  return (
    <div class="goal">
      <Item label={`Fly alert ${alert}`} detail={ALERTS[alert - 1]?.rule} first onSelect={fly} />
    </div>
  );
}

export function NemesisItem({ world }: { world: World }): VNode {
  const { open } = useMenus();
  const kind = nemesisKindOf(world);
  return (
    <Item
      label="Nemesis"
      icon={<KindSprite kind={kind} fit={[56, 40]} />}
      detail={kind.title}
      onSelect={() => open(<NemesisScreen of={world} />)}
    />
  );
}
