import type { VNode } from "preact";
import { standingsOf } from "../../career/medals.ts";
import { MODE_RULES, stageIn, TWIST_RULES } from "../../sim/internal.ts";
import { MedalLine } from "../career/medals.tsx";
import { useApp } from "../context.ts";
import { Build } from "../race/build.tsx";

/** What the stage asks and what the plane has taken, for a screen with room beside the field. */
export function Orders(): VNode | undefined {
  const { state, store } = useApp();
  const world = state.value.run?.world;
  if (!world) return;
  const { stage, level, mode, twist, player } = world;
  return (
    <aside class="panel orders" aria-label="Orders">
      <h2>{stageIn(world).title}</h2>
      {twist && <p>{TWIST_RULES[twist].rule}</p>}
      {MODE_RULES[mode].medals &&
        standingsOf(store.save, stage, level).map((standing) => (
          <MedalLine key={standing.name} stage={stage} standing={standing} />
        ))}
      {player.upgrades.length > 0 && <Build upgrades={player.upgrades} />}
    </aside>
  );
}
