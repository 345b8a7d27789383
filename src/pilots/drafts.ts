/** How a pilot picks a card in a draft, and gets to it. */
import {
  best,
  CARD,
  COMBINATION_RULES,
  type Combination,
  completedBy,
  createRng,
  ledToBy,
  type Offer,
  type Point,
  pick,
  type World,
} from "../sim/internal.ts";

/** Picks one of `world.offers`. It is asked again and again, and must keep to its answer. */
export type Drafter = (world: World) => Offer;

export const anyCard =
  (seed: number): Drafter =>
  ({ offers, player }) =>
    pick(createRng(seed, player.upgrades.length, offers.length), offers);

/**
 * Drafts as a player who has a combination in mind does. It takes a part that it lacks. Failing that, it takes what
 * completes another combination, then more of its own one's parts, then a part of any other.
 */
export function draftsFor(combination: Combination, seed: number): Drafter {
  const { needs } = COMBINATION_RULES[combination];
  return (world) => {
    const { upgrades } = world.player;
    const otherwise = anyCard(seed)(world);
    const worthOf = (offer: Offer): number => {
      const { name } = offer;
      const reasons = [
        needs.includes(name) && !upgrades.includes(name),
        completedBy(upgrades, name).length > 0,
        needs.includes(name),
        ledToBy(upgrades, name).length > 0,
        offer === otherwise,
      ];
      return reasons.includes(true) ? reasons.length - reasons.indexOf(true) : 0;
    };
    return best(world.offers, worthOf) ?? otherwise;
  };
}

/** It is lined up with a card when it is within this many px of its middle. */
const LINED_UP = 18;

/** Where to fly while there are cards. It lines up first, so that it does not fly through the wrong one. */
export function towardsCard(world: World, drafter: Drafter): Point | undefined {
  const { player, race } = world;
  if (!race?.draft || world.offers.length === 0) return undefined;
  const { row } = race.draft;
  const { x } = drafter(world);
  if (Math.abs(x - player.x) <= LINED_UP) return { x, y: row };
  const clear = Math.max(Math.abs(player.y - row), CARD.height / 2 + LINED_UP);
  return { x, y: row + (player.y < row ? -clear : clear) };
}
