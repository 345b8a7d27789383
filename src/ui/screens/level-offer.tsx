import type { VNode } from "preact";
import { changeSettings } from "../../app/run-storage.ts";
import type { LevelOffer, Mode } from "../../sim/internal.ts";
import { useApp } from "../context.ts";
import { capitalise } from "../format.ts";
import { Item } from "../kit/rows.tsx";

/** Selecting it changes the level, and flies the mode again. */
export function LevelOfferItem({ offer, mode }: { offer: LevelOffer; mode: Mode }): VNode {
  const { game, store } = useApp();
  const { level, harder } = offer;
  const name = capitalise(level);
  return (
    <div class="goal">
      <Item
        label={harder ? `Step up to ${name}` : `Step down to ${name}`}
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
