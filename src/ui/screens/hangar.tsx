import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { commaList } from "../../i18n/format.ts";
import { msgIn, t } from "../../i18n/index.ts";
import { LEVEL_NAMES } from "../../i18n/names.ts";
import {
  LEVELS,
  type Level,
  MODULE_RULES,
  msgTable,
  PAINT_SCHEMES,
  PLANE_RULES,
  PLANES,
  type Plane,
} from "../../sim/internal.ts";
import { useApp, useSetting } from "../context.ts";
import { Modules } from "../hangar/modules.tsx";
import { Paints } from "../hangar/paints.tsx";
import { Pick, useLock } from "../hangar/pick.tsx";
import { Specs } from "../hangar/specs.tsx";
import { useShow } from "../hangar/use-show.ts";
import { Glyph } from "../kit/glyph.tsx";
import { useMenus } from "../kit/menus.tsx";
import { Choice, Item, Panel, Tiles } from "../kit/rows.tsx";
import { Screen } from "../kit/screen.tsx";
import { Painted } from "../kit/sprite.tsx";

// Translators: Under the name of a level. About 16 letters.
const LEVEL_NOTES: Record<Level, string> = msgTable({
  easy: "A gentle start",
  normal: "A fair fight",
  hard: "For veterans",
  ace: "No mercy",
});

export const levelName = (level: Level): string => t(LEVEL_NAMES[level]);

export function LevelChoice(): VNode {
  const level = useSetting("level");
  return (
    <Choice
      label={t(msgIn("how hard the game is", "Level"))}
      detail={t(LEVEL_NOTES[level.value])}
      options={LEVELS}
      name={levelName}
      {...level}
    />
  );
}

function PlaneCard({ plane }: { plane: Plane }): VNode {
  const { title, summary, bomb, trick } = PLANE_RULES[plane];
  const lock = useLock("plane", plane);
  return (
    <Panel>
      <div class="plane-card">
        <h2>{t(title)}</h2>
        <Specs plane={plane} modules={useSetting("modules").value} />
      </div>
      <p class={lock && "lock"}>{lock ?? t(summary)}</p>
      {[bomb, trick].map((ability, index) => (
        <p key={index} class="ability">
          <b>{t(ability.title)}</b>
          {t(ability.summary)}
        </p>
      ))}
    </Panel>
  );
}

/** Any more would be too narrow for a thumb on a small phone, so they go in even rows. */
const MOST_IN_A_ROW = 6;
const COLUMNS = Math.ceil(PLANES.length / Math.ceil(PLANES.length / MOST_IN_A_ROW));

export function Hangar(): VNode {
  const { open } = useMenus();
  const { modules, paint } = useApp().store.settings;
  const { value: chosen, onChange } = useSetting("plane");
  const [highlighted, setHighlighted] = useState<Plane>();
  useShow(highlighted ?? chosen);
  return (
    <Screen title={t("Hangar")}>
      <Tiles columns={COLUMNS}>
        {PLANES.map((plane) => (
          <Pick
            key={plane}
            kind="plane"
            name={plane}
            label={t(PLANE_RULES[plane].title)}
            icon={<Painted name={plane} />}
            chosen={plane === chosen}
            onChoose={() => onChange(plane)}
            onHighlight={() => setHighlighted(plane)}
          />
        ))}
      </Tiles>
      <PlaneCard plane={highlighted ?? chosen} />
      <div class="with-extra">
        <Item
          label={t("Modules")}
          // Translators: No modules.
          detail={commaList(modules.map((module) => t(MODULE_RULES[module].title))) || t("None fitted")}
          onSelect={() => open(<Modules />)}
        />
        <Item
          label={t(msgIn("a noun", "Paint"))}
          detail={t(PAINT_SCHEMES[paint].title)}
          onSelect={() => open(<Paints />)}
        />
      </div>
      <LevelChoice />
    </Screen>
  );
}

export function HangarItem(): VNode {
  const { open } = useMenus();
  return <Item label={t("Hangar")} icon={<Glyph name="plane" />} onSelect={() => open(<Hangar />)} />;
}
