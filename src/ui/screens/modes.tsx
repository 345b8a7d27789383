import type { VNode } from "preact";
import { optionsForMode } from "../../app/run-options.ts";
import { isOpen, rankThatOpens } from "../../career/ranks.ts";
import { EARNED_MODES } from "../../career/unlocks.ts";
import { useApp } from "../context.ts";
import { Glyph } from "../kit/glyph.tsx";
import { useMenus } from "../kit/menus.tsx";
import { Item } from "../kit/rows.tsx";
import { Screen } from "../kit/screen.tsx";
import { LevelChoice } from "./hangar.tsx";
import { Practice } from "./practice.tsx";
import { DailyItem, ReplaysItem } from "./sharing.tsx";

export function Modes(): VNode {
  const { game, store } = useApp();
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
      <DailyItem />
      {(["rush", "loop"] as const).map((mode) => {
        const locked = !isOpen(store.save, "mode", mode);
        return (
          <Item
            key={mode}
            label={EARNED_MODES[mode].title}
            icon={<Glyph name={locked ? "lock" : mode === "rush" ? "cup" : "chevrons"} />}
            detail={locked ? `Opens at ${rankThatOpens("mode", mode)?.title}.` : EARNED_MODES[mode].summary}
            disabled={locked}
            onSelect={() => game.request({ mode })}
          />
        );
      })}
      <Item
        label="Practice"
        icon={<Glyph name="target" />}
        detail="Any stage, boss or attack that you have reached."
        onSelect={() => open(<Practice />)}
      />
      <ReplaysItem />
      <LevelChoice />
    </Screen>
  );
}
