/** Flies bred squadrons on their own, from the pack that a run gives. */
import type { Pilot } from "../../src/pilots/index.ts";
import { createGame, type World } from "../../src/sim/internal.ts";
import { armPlane, buildPack, makeDurable, type Pack } from "../../src/sim/tooling.ts";

/** The squadron waits this long, so that the pilot is where it likes to be. */
const SETTLING_SECONDS = 1.5;

/** Gives what flies one of a pack's waves, with the guns of the pack's stage and no bombs, and gives the times struck. */
export function flightsOf(pack: Pack, threat: number): (wave: number, seed: number, pilot: Pilot) => number {
  const { kinds, waves, stages } = buildPack(pack);
  const game = createGame({ kinds });
  return (wave, seed, pilot) => {
    const { name, squadrons } = waves[wave] as (typeof waves)[number];
    const scene = { name, squadrons: squadrons.map((squadron) => ({ ...squadron, at: SETTLING_SECONDS })) };
    const world: World = game.createWorld({ seed, level: "normal", adaptive: false, threat, scene });
    armPlane(world, { power: stages[0]?.power });
    makeDurable(world);
    while (world.status === "playing") game.step(world, { ...pilot(world), bomb: false });
    return world.player.hits;
  };
}
