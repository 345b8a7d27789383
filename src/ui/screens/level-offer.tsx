import type { VNode } from "preact";
import { changeSettings } from "../../app/run-storage.ts";
import { t } from "../../i18n/index.ts";
import { LEVEL_NAMES } from "../../i18n/names.ts";
import type { LevelOffer, Mode } from "../../sim/internal.ts";
import { useApp } from "../context.ts";
import { Item } from "../kit/rows.tsx";

/** Selecting it changes the level, and flies the mode again. */
export function LevelOfferItem({ offer, mode }: { offer: LevelOffer; mode: Mode }): VNode {
  const { game, store } = useApp();
  const { level, harder } = offer;
  return (
    <div class="goal">
      <Item
        label={t(harder ? "Step up to {level}" : "Step down to {level}", { level: t(LEVEL_NAMES[level]) })}
        detail={t(
          harder
            ? "You already fly at the threat that it starts with."
            : "The threat fell as low as this level allows.",
        )}
        onSelect={() => {
          changeSettings(store, { level });
          game.request({ mode, level });
        }}
      />
    </div>
  );
}
