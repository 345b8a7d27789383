import type { VNode } from "preact";
import { earnsTrueEnding, fateOf, LAST_WORDS, MODE_RULES, stageOf, type World } from "../../sim/internal.ts";
import { Medals } from "../career/medals.tsx";
import { useApp } from "../context.ts";
import { Facts, Item, Panel } from "../kit/rows.tsx";
import { Screen } from "../kit/screen.tsx";
import { Said } from "../kit/speech.tsx";
import { Sprite } from "../kit/sprite.tsx";

const PICTURES = {
  spared: "Four pilots, Vixen among them, look out at the fallen fortress.",
  downed: "Three pilots look out at the fallen fortress, beside Vixen's cap and scarf.",
};

export function Ending({ world }: { world: World }): VNode {
  const { game } = useApp();
  const isTrue = earnsTrueEnding(world);
  const ending = isTrue ? "earned" : "continued";
  // A run that an earlier release took past the last duel made no choice, and could only shoot her down.
  const fate = fateOf(world) ?? "downed";
  return (
    <Screen title={isTrue ? "The true ending" : "The end?"} onBack={game.dismissEnding}>
      <Panel>
        <div class="scene" role="img" aria-label={PICTURES[fate]}>
          <Sprite name={`ending-${ending}`} />
          <Sprite name={`ending-${fate}`} />
        </div>
        <p>{MODE_RULES[world.mode].endings?.[ending]}</p>
        {[...LAST_WORDS[fate], ...LAST_WORDS[ending]].map((line) => (
          <Said key={line.text} {...line} />
        ))}
      </Panel>
      <Item label="Results" first onSelect={game.dismissEnding} />
      <Panel title="Medals">
        <Facts
          facts={world.cleared.map(({ stage, medals }) => [
            stageOf(stage).title,
            <Medals key={stage} stage={stage} won={medals} />,
          ])}
        />
        <p>Thank you for flying.</p>
      </Panel>
    </Screen>
  );
}
