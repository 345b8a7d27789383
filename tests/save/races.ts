/** Races that have bred, made quickly: the enemy is given a track to breed against, and no round is flown. */
import { createWorld } from "softkey-squadron";
import { breedSome } from "../../src/sim/arms-race/breeding/breed.ts";
import { range } from "../../src/sim/internal.ts";

export function bredWorld(rounds, options = {}) {
  const world = createWorld({ mode: "arms-race", level: "normal", seed: 2, ...options });
  for (; world.stage < rounds; world.stage++) {
    const side = world.stage % 2 ? 40 : 170;
    world.race.track = range(60).flatMap((sample) => [side + (sample % 10) * 3, 330]);
    while (world.race.bredFor === world.stage) breedSome(world, world.stage + 1);
  }
  return Object.assign(world, { score: 5000 });
}
