import type { VNode } from "preact";
import { stageOf, type World } from "../../sim/internal.ts";
import { Medals } from "../career/medals.tsx";
import { useApp } from "../context.ts";
import { Facts, Item, Panel } from "../kit/rows.tsx";
import { Screen } from "../kit/screen.tsx";
import { Painted } from "../kit/sprite.tsx";

const VICTORY =
  "The Overlord learnt all your habits but one: you keep coming. Its fortress falls into the sea.";
const SECOND_VICTORY =
  "The Overlord rebuilt its fortress and redrew every plan. It made no difference, and there is no third fortress.";

export function Ending({ world }: { world: World }): VNode {
  const { game } = useApp();
  const { player, cleared } = world;
  return (
    <Screen title="The end" onBack={game.dismissEnding}>
      <Panel title="The sky is yours">
        <div class="sunrise">
          <Painted name="wingman" fit={40} />
          <Painted name={player.plane} fit={80} />
          <Painted name="wingman" fit={40} />
        </div>
        <p>{world.mode === "loop" ? SECOND_VICTORY : VICTORY} The squadron turns for home.</p>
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
