import type { VNode } from "preact";
import { msg, msgIn, t } from "../../i18n/index.ts";
import { HEIGHT, type Message, type Outcome, outcomeOf, type World } from "../../sim/internal.ts";
import { useApp } from "../context.ts";
import { Banner } from "../kit/banner.tsx";
import { Lettering } from "../kit/sprite.tsx";
import { SpokenOffers } from "./offers.tsx";

// Translators: A banner in large capitals, as a run ends. "It" is the boss.
const ENDINGS: Record<Outcome, Message> = {
  won: msg("Victory"),
  escaped: msg("It got away"),
  shotDown: msgIn("the player is", "Shot down"),
  left: "",
};

/** The half of the field that a draft's cards are in, if any are up. */
function cardsIn({ race }: World): "high" | "low" | undefined {
  if (!race?.draft) return undefined;
  return race.draft.row > HEIGHT / 2 ? "low" : "high";
}

/** Words over the field: the countdown, a challenge's target and how the run ended. */
export function Callouts(): VNode {
  const { state } = useApp();
  const { phase, count, run, beaten, isDrafting } = state.value;
  return (
    <div class="stage" aria-live="polite">
      {run && run.toBeat !== null && (
        <p class="target" data-beaten={beaten}>
          {/* Translators: The score of a friend's challenge. */}
          {t(beaten ? "Beaten: {score}" : "To beat: {score}", { score: run.toBeat })}
        </p>
      )}
      {phase === "countdown" && (
        <p class="countdown" data-cards={run && cardsIn(run.world)}>
          {t("Get ready")}
          <Lettering text={String(count)} />
        </p>
      )}
      {run && phase === "ended" && <Banner text={t(ENDINGS[outcomeOf(run.world)])} />}
      {run && isDrafting && phase === "flying" && (
        <SpokenOffers offers={run.world.offers} upgrades={run.world.player.upgrades} />
      )}
    </div>
  );
}
