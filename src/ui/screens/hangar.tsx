import type { VNode } from "preact";
import { HANGAR, LEVELS, type Level, PLANES } from "../../sim/internal.ts";
import { useSetting } from "../context.ts";
import { capitalise } from "../format.ts";
import { Choice, Facts, Panel } from "../kit/rows.tsx";
import { Screen } from "../kit/screen.tsx";
import { Sprite, Sprites } from "../kit/sprite.tsx";

const LEVEL_NOTES: Record<Level, string> = {
  easy: "A gentle start",
  normal: "A fair fight",
  hard: "For veterans",
  ace: "No mercy",
};

export function LevelChoice(): VNode {
  const level = useSetting("level");
  return (
    <Choice label="Level" detail={LEVEL_NOTES[level.value]} options={LEVELS} name={capitalise} {...level} />
  );
}

export function Hangar(): VNode {
  const plane = useSetting("plane");
  const { hp, bombs, weapon, summary } = HANGAR[plane.value];
  return (
    <Screen title="Hangar">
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
      <Choice label="Plane" first options={PLANES} name={(name) => HANGAR[name].title} {...plane} />
      <LevelChoice />
    </Screen>
  );
}
