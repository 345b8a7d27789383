import type { VNode } from "preact";
import { earnsTrueEnding, MODE_RULES, stageOf, type World } from "../../sim/internal.ts";
import { Medals } from "../career/medals.tsx";
import { useApp } from "../context.ts";
import { Facts, Item, Panel } from "../kit/rows.tsx";
import { Screen } from "../kit/screen.tsx";
import { Painted } from "../kit/sprite.tsx";

export function Ending({ world }: { world: World }): VNode {
  const { game } = useApp();
  const { player, cleared } = world;
  const isTrue = earnsTrueEnding(world);
  return (
    <Screen title={isTrue ? "The true ending" : "The end?"} onBack={game.dismissEnding}>
      <Panel title={isTrue ? "The sky is yours" : "The sky is yours, for now"}>
        <div class="sunrise">
          <Painted name="wingman" fit={40} />
          <Painted name={player.plane} fit={80} />
          <Painted name="wingman" fit={40} />
        </div>
        <p>{MODE_RULES[world.mode].endings?.[isTrue ? "earned" : "continued"]}</p>
      </Panel>
      <Item label="Results" first onSelect={game.dismissEnding} />
      <Panel title="Medals">
        <Facts
          facts={cleared.map(({ stage, medals }) => [
            stageOf(stage).title,
            <Medals key={stage} stage={stage} won={medals} />,
          ])}
        />
        <p>Thank you for flying.</p>
      </Panel>
    </Screen>
  );
}
