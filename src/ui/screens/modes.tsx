import type { VNode } from "preact";
import { optionsForMode, todayUtc } from "../../app/run-options.ts";
import { kindOf, STAGES } from "../../sim/internal.ts";
import { useApp } from "../context.ts";
import { Glyph } from "../kit/glyph.tsx";
import { useMenus } from "../kit/menus.tsx";
import { Item, Tiles } from "../kit/rows.tsx";
import { Screen } from "../kit/screen.tsx";
import { Medals, Sprite } from "../kit/sprite.tsx";
import { LevelChoice } from "./hangar.tsx";
import { XrayToggle } from "./lab.tsx";

export function Modes(): VNode {
  const { game } = useApp();
  const { open } = useMenus();
  return (
    <Screen title="Modes">
      <Item
        label="Campaign"
        icon={<Glyph name="flag" />}
        detail="Five stages and their bosses, with continues."
        onSelect={() => game.request(optionsForMode("campaign"))}
      />
      <Item
        label="Endless"
        icon={<Glyph name="graph" />}
        detail="Fresh waves, ever cleverer, until you fall."
        onSelect={() => game.request(optionsForMode("endless"))}
      />
      <Item
        label="Daily"
        icon={<Glyph name="calendar" />}
        detail={`${todayUtc()}: one battle for everyone.`}
        onSelect={() => game.request(optionsForMode("daily"))}
      />
      <Item
        label="Practice"
        icon={<Glyph name="target" />}
        detail="Any stage or boss that you have reached."
        onSelect={() => open(<Practice />)}
      />
      <LevelChoice />
    </Screen>
  );
}

function Practice(): VNode {
  const { game, store } = useApp();
  const { reached, medals, settings } = store.save;
  return (
    <Screen title="Practice">
      {STAGES.map(({ title, boss }, index) => {
        const stage = index + 1;
        const [stageLocked, bossLocked] = [stage > reached.stage, stage > reached.boss];
        const won = medals.filter((each) => each.stage === stage && each.level === settings.level);
        return (
          <div class="with-extra" key={title}>
            <Item
              label={stageLocked ? `Stage ${stage}` : title}
              detail={
                stageLocked ? "Reach it in the campaign" : <Medals won={won.map(({ medal }) => medal)} />
              }
              disabled={stageLocked}
              onSelect={() => game.request({ mode: "practice", stage })}
            />
            <Tiles columns={1}>
              <Item
                label={bossLocked ? "Boss" : kindOf(boss).title}
                icon={bossLocked ? <Glyph name="lock" /> : <Sprite name={boss} fit={[72, 36]} />}
                disabled={bossLocked}
                onSelect={() => game.request({ mode: "practice", stage, boss: true })}
              />
            </Tiles>
          </div>
        );
      })}
      <XrayToggle />
      <LevelChoice />
    </Screen>
  );
}
