import type { VNode } from "preact";
import { msg, t } from "../../i18n/index.ts";
import { earnsTrueEnding, fateOf, LAST_WORDS, MODE_RULES, stageOf, type World } from "../../sim/internal.ts";
import { Medals } from "../career/medals.tsx";
import { useApp } from "../context.ts";
import { Facts, Item, Panel } from "../kit/rows.tsx";
import { Screen } from "../kit/screen.tsx";
import { Said } from "../kit/speech.tsx";
import { Sprite } from "../kit/sprite.tsx";

const PICTURES = {
  spared: msg("Four pilots, Vixen among them, look out at the fallen fortress."),
  downed: msg("Three pilots look out at the fallen fortress, beside Vixen's cap and scarf."),
};

export function Ending({ world }: { world: World }): VNode {
  const { game } = useApp();
  const isTrue = earnsTrueEnding(world);
  const ending = isTrue ? "earned" : "continued";
  // A run that an earlier release took past the last duel made no choice, and could only shoot her down.
  const fate = fateOf(world) ?? "downed";
  return (
    <Screen title={t(isTrue ? "The true ending" : "The end?")} onBack={game.dismissEnding}>
      <Panel>
        <div class="scene" role="img" aria-label={t(PICTURES[fate])}>
          <Sprite name={`ending-${ending}`} />
          <Sprite name={`ending-${fate}`} />
        </div>
        <p>{t(MODE_RULES[world.mode].endings?.[ending] ?? "")}</p>
        {[...LAST_WORDS[fate], ...LAST_WORDS[ending]].map((line) => (
          <Said key={line.text} {...line} text={t(line.text)} />
        ))}
      </Panel>
      <Item label={t("Results")} first onSelect={game.dismissEnding} />
      <Panel title={t("Medals")}>
        <Facts
          facts={world.cleared.map(({ stage, medals }) => [
            t(stageOf(stage).title),
            <Medals key={stage} stage={stage} won={medals} />,
          ])}
        />
        <p>{t("Thank you for flying.")}</p>
      </Panel>
    </Screen>
  );
}
