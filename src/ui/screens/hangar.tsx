import type { VNode } from "preact";
import { HANGAR } from "../../sim/content/planes.ts";
import { LEVEL_RULES } from "../../sim/director/levels.ts";
import { LEVELS, PLANES } from "../../sim/names.ts";
import { useSetting } from "../context.ts";
import { Choice, Facts, Panel } from "../kit/rows.tsx";
import { Screen } from "../kit/screen.tsx";
import { Sprite, Sprites } from "../kit/sprite.tsx";
import { capitalise, percent } from "../words.ts";

export function LevelChoice(): VNode {
  const level = useSetting("level");
  const { low, high } = LEVEL_RULES[level.value];
  const detail = `Threat ${Math.round(low * 100)}-${percent(high)}`;
  return <Choice label="Level" detail={detail} options={LEVELS} name={capitalise} {...level} />;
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
