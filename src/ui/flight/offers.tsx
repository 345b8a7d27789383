import type { VNode } from "preact";
import { t } from "../../i18n/index.ts";
import {
  COMBINATION_RULES,
  completedBy,
  type Offer,
  UPGRADE_RULES,
  type Upgrade,
  WIDTH,
} from "../../sim/internal.ts";

/** One card in words, for a plane that has these upgrades. */
export function describeOffer({ name, x }: Offer, upgrades: readonly Upgrade[]): string {
  const { title, summary } = UPGRADE_RULES[name];
  const held = upgrades.filter((each) => each === name).length;
  return [
    t(
      x < WIDTH / 2
        ? "On the left: {upgrade}."
        : x > WIDTH / 2
          ? "On the right: {upgrade}."
          : "In the middle: {upgrade}.",
      { upgrade: t(title) },
    ),
    t(summary),
    ...(held > 0 ? [t("It would be level {level}.", { level: held + 1 })] : []),
    ...completedBy(upgrades, name).map((each) =>
      // Translators: Taking this upgrade completes a combination.
      t("It makes {combination}.", { combination: t(COMBINATION_RULES[each].title) }),
    ),
  ].join(" ");
}

/** A draft's cards, for a screen reader. The field draws them. */
export function SpokenOffers({ offers, upgrades }: { offers: Offer[]; upgrades: Upgrade[] }): VNode {
  return (
    <p class="spoken">
      {[t("Fly into one card."), ...offers.map((offer) => describeOffer(offer, upgrades))].join(" ")}
    </p>
  );
}
