/** Which cards a draft offers. */
import { contentIn } from "../game-content.ts";
import { range } from "../math/lists.ts";
import { createRng, random } from "../math/random.ts";
import type { Upgrade } from "../player/upgrades/index.ts";
import type { World } from "../world.ts";
import { termsOf } from "./alerts.ts";
import { DECKS, raceOf } from "./race.ts";

/** It goes by the seed and the picks so far, so a draft that is left and come back to has the same cards. */
export function deal(world: World): Upgrade[] {
  const { upgrades } = contentIn(world);
  const held = world.player.upgrades;
  const open = (Object.keys(upgrades) as Upgrade[]).filter((name) => {
    const { deck, most } = upgrades[name];
    return deck <= raceOf(world).deck && held.filter((each) => each === name).length < most;
  });
  const rng = createRng(world.seed, held.length, DECKS);
  return range(termsOf(world).cards).flatMap(() => open.splice(Math.floor(random(rng) * open.length), 1));
}
