import type { VNode } from "preact";
import { type Outcome, outcomeOf } from "../../sim/internal.ts";
import { useApp } from "../context.ts";
import { formatNumber } from "../format.ts";
import { Banner } from "../kit/banner.tsx";
import { Lettering } from "../kit/sprite.tsx";
import { SpokenOffers } from "./offers.tsx";

const ENDINGS: Record<Outcome, string> = {
  won: "Victory",
  escaped: "It got away",
  shotDown: "Shot down",
  left: "",
};

/** Words over the field: the countdown, a challenge's target and how the run ended. */
export function Callouts(): VNode {
  const { state } = useApp();
  const { phase, count, run, beaten, isDrafting } = state.value;
  return (
    <div class="stage" aria-live="polite">
      {run && run.toBeat !== null && (
        <p class="target" data-beaten={beaten}>
          {beaten ? "Beaten:" : "To beat:"} {formatNumber(run.toBeat)}
        </p>
      )}
      {phase === "countdown" && (
        <p class="countdown">
          Get ready
          <Lettering text={String(count)} />
        </p>
      )}
      {run && phase === "ended" && <Banner text={ENDINGS[outcomeOf(run.world)]} />}
      {run && isDrafting && phase === "flying" && (
        <SpokenOffers offers={run.world.offers} upgrades={run.world.player.upgrades} />
      )}
    </div>
  );
}
