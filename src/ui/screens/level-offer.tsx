import type { VNode } from "preact";
import { changeSettings } from "../../app/run-storage.ts";
import type { Level, LevelOffer, Mode } from "../../sim/internal.ts";
import { useApp } from "../context.ts";
import { Item } from "../kit/rows.tsx";

const LABELS: Record<Level, string> = {
  easy: "Try Easy",
  normal: "Try Normal",
  hard: "Try Hard",
  ace: "Try Ace",
};

/** Selecting it changes the level, and flies the mode again. */
export function LevelOfferItem({ offer, mode }: { offer: LevelOffer; mode: Mode }): VNode {
  const { game, store } = useApp();
  const { level, harder } = offer;
  return (
    <div class="goal">
      <Item
        label={LABELS[level]}
        detail={
          harder
            ? "You already fly at the threat that it starts with."
            : "The threat fell as low as this level allows."
        }
        onSelect={() => {
          changeSettings(store, { level });
          game.request({ mode, level });
        }}
      />
    </div>
  );
}
