import type { VNode } from "preact";
import { HANGAR } from "../../sim/content/planes.ts";
import { LEVEL_RULES } from "../../sim/director/levels.ts";
import { LEVELS, type Level, PLANES } from "../../sim/names.ts";
import { useSetting } from "../context.ts";
import { Choice, Facts, Panel } from "../kit/rows.tsx";
import { Screen } from "../kit/screen.tsx";
import { Sprite, Sprites } from "../kit/sprite.tsx";
import { capitalise } from "../words.ts";

const LEVEL_HINTS: Record<Level, string> = {
  easy: "Slow shots and poor aim.",
  normal: "Enemies sharpen as you do.",
  hard: "Enemies are sharp from the start.",
  ace: "They miss nothing.",
};

export function LevelChoice(): VNode {
  const level = useSetting("level");
  const hint = `${LEVEL_HINTS[level.value]} ${LEVEL_RULES[level.value].lives} lives.`;
  return <Choice label="Level" hint={hint} options={LEVELS} name={capitalise} {...level} />;
}

export function Hangar(): VNode {
  const plane = useSetting("plane");
  const { hp, bombs, weapon, summary } = HANGAR[plane.value];
  return (
    <Screen title="Hangar">
      <Choice label="Plane" options={PLANES} name={(name) => HANGAR[name].title} {...plane} />
      <Panel>
        <div class="apron">
          <Sprite name={plane.value} fit={140} />
        </div>
        <p class="two-lines">{summary}</p>
        <Facts
          facts={[
            ["Armour", <Sprites key="hp" name="icon-heart" count={hp} />],
            ["Bombs", <Sprites key="bombs" name="icon-bomb" count={bombs} />],
            ["Guns", capitalise(weapon)],
          ]}
        />
      </Panel>
      <LevelChoice />
    </Screen>
  );
}
