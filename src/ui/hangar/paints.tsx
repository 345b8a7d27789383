import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { livery } from "../../../sprites/livery.ts";
import { msgIn, t } from "../../i18n/index.ts";
import { PAINT_SCHEMES, PAINTS, type Paint } from "../../sim/internal.ts";
import { useSetting } from "../context.ts";
import { Panel, Tiles } from "../kit/rows.tsx";
import { Screen } from "../kit/screen.tsx";
import { Sprite } from "../kit/sprite.tsx";
import { Pick, useLock } from "./pick.tsx";

export function Paints(): VNode {
  const plane = useSetting("plane").value;
  const { value: chosen, onChange } = useSetting("paint");
  const [highlighted, setHighlighted] = useState<Paint>();
  const shown = highlighted ?? chosen;
  const { title, summary } = PAINT_SCHEMES[shown];
  const lock = useLock("paint", shown);
  return (
    <Screen title={t(msgIn("a noun", "Paint"))}>
      <Panel>
        <div class="apron">
          <Sprite name={livery(plane, shown)} fit={140} />
        </div>
        <h2>{t(title)}</h2>
        <p class={lock && "lock"}>{lock ?? t(summary)}</p>
      </Panel>
      <Tiles columns={6}>
        {PAINTS.map((paint) => (
          <Pick
            key={paint}
            kind="paint"
            name={paint}
            label={t(PAINT_SCHEMES[paint].title)}
            icon={<Sprite name={livery(plane, paint)} />}
            chosen={paint === chosen}
            onChoose={() => onChange(paint)}
            onHighlight={() => setHighlighted(paint)}
          />
        ))}
      </Tiles>
    </Screen>
  );
}
