/** Which cards a draft offers. */
import { contentIn } from "../game-content.ts";
import { createRng, random } from "../math/random.ts";
import { completedBy } from "../player/combinations/index.ts";
import type { Upgrade } from "../player/upgrades/index.ts";
import type { World } from "../world.ts";
import { termsOf } from "./alerts.ts";
import { DECKS, raceOf } from "./race.ts";

/** A card that would complete a combination, or that the plane has already, comes about this many times as often as any other. */
const LEAN = 1.35;

/** It goes by the seed and the picks so far, so a draft that is left and come back to has the same cards. */
export function deal(world: World): Upgrade[] {
  const { upgrades } = contentIn(world);
  const held = world.player.upgrades;
  const rng = createRng(world.seed, held.length, DECKS);
  const isFavoured = (name: Upgrade): boolean => held.includes(name) || completedBy(held, name).length > 0;
  const lots = (Object.keys(upgrades) as Upgrade[])
    .filter((name) => {
      const { deck, most } = upgrades[name];
      return deck <= raceOf(world).deck && held.filter((each) => each === name).length < most;
    })
    .map((name) => ({ name, lot: random(rng) / (isFavoured(name) ? LEAN : 1) }));
  return lots
    .sort((one, other) => one.lot - other.lot)
    .slice(0, termsOf(world).cards)
    .map(({ name }) => name);
}
