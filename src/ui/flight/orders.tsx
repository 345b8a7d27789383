import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { standingsOf } from "../../career/medals.ts";
import { t } from "../../i18n/index.ts";
import { MODE_RULES, TWIST_RULES } from "../../sim/internal.ts";
import { MedalLine } from "../career/medals.tsx";
import { useApp } from "../context.ts";
import { stageTitleOf } from "../format.ts";
import { useIsShown } from "../kit/use-is-shown.ts";
import { Build } from "../race/build.tsx";

/** What the stage asks and what the plane has taken, for a screen with room beside the field. */
export function Orders(): VNode {
  const panel = useRef<HTMLElement>(null);
  // What it lists is drawn again at every save, so a phone, which has no room for it, leaves it empty.
  const isShown = useIsShown(panel);
  return (
    // Translators: What the stage asks of the pilot.
    <aside ref={panel} class="panel orders" aria-label={t("Orders")}>
      {isShown && <OrderList />}
    </aside>
  );
}

function OrderList(): VNode | undefined {
  const { state, store } = useApp();
  const world = state.value.run?.world;
  // A new stage or upgrade is always saved, so following the save keeps this up to date.
  const { save } = store;
  if (!world) return;
  const { stage, level, mode, twist, player } = world;
  return (
    <>
      <h2>{stageTitleOf(world)}</h2>
      {twist && <p>{t(TWIST_RULES[twist].rule)}</p>}
      {MODE_RULES[mode].medals &&
        standingsOf(save, stage, level).map((standing) => (
          <MedalLine key={standing.name} stage={stage} standing={standing} />
        ))}
      {player.upgrades.length > 0 && <Build upgrades={player.upgrades} />}
    </>
  );
}
