import type { VNode } from "preact";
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
    x < WIDTH / 2
      ? `On the left: ${title}.`
      : x > WIDTH / 2
        ? `On the right: ${title}.`
        : `In the middle: ${title}.`,
    summary,
    ...(held > 0 ? [`It would be level ${held + 1}.`] : []),
    ...completedBy(upgrades, name).map((each) => `It makes ${COMBINATION_RULES[each].title}.`),
  ].join(" ");
}

/** A draft's cards, for a screen reader. The field draws them. */
export function SpokenOffers({ offers, upgrades }: { offers: Offer[]; upgrades: Upgrade[] }): VNode {
  return (
    <p class="spoken">
      {["Fly into one card.", ...offers.map((offer) => describeOffer(offer, upgrades))].join(" ")}
    </p>
  );
}
