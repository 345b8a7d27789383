/** Battles that a computer pilot flies behind the menus. */
import { createPilot } from "../pilots/index.ts";
import { showcase } from "../sim/content/showcase.ts";
import { STAGES } from "../sim/content/stages.ts";
import { createWorld } from "../sim/create.ts";
import { ticks } from "../sim/field.ts";
import { PLANES } from "../sim/names.ts";
import { PHASE_TICKS } from "../sim/progress.ts";
import { step } from "../sim/step.ts";
import type { World } from "../sim/world.ts";
import type { Show } from "../view/types.ts";

const DEMO_TICKS = ticks(30);
/** The demo skips the gentle waves with which a stage opens. */
const DEMO_WAVE = 3;
const EXHIBIT_TICKS = ticks(25);
/** The pilot lets an exhibit show its mind for this long before opening fire. */
const CEASEFIRE_TICKS = ticks(4);

/** Flies one world after another, each until it ends or its time is up. */
function loop(worldFor: (round: number) => World, limit: number, fireFrom = 0): Show {
  let round = 0;
  let world = worldFor(round);
  let pilot = createPilot("regular", round);
  return {
    get world(): World {
      return world;
    },
    speed: 1,
    hud: false,
    advance(): void {
      if (world.status !== "playing" || world.tick >= limit) {
        world = worldFor(++round);
        pilot = createPilot("regular", round);
      }
      step(world, { ...pilot(world), fire: world.tick >= fireFrom, bomb: false });
    },
  };
}

/** A tour of the first `stages` stages, so that it gives away none that the player has yet to reach. */
export function createDemo(seed: number, stages: number): Show {
  return loop((round) => {
    const world = createWorld({
      seed: seed + round,
      level: "normal",
      stage: 1 + (round % stages),
      plane: PLANES[round % PLANES.length],
      debug: { immortal: true },
    });
    Object.assign(world.progress, { wave: DEMO_WAVE, elapsed: PHASE_TICKS.briefing });
    world.player.power = 3;
    return world;
  }, DEMO_TICKS);
}

/** One kind of enemy at work, over the landscape in which it is first met. */
export function createExhibit(kind: string): Show {
  const scene = showcase(kind);
  const star = scene.squadrons[0]?.enemy;
  const home = STAGES.findIndex(
    ({ boss, waves }) =>
      boss === star || waves.some(({ squadrons }) => squadrons.some(({ enemy }) => enemy === star)),
  );
  const stage = 1 + Math.max(0, home);
  return loop(
    (seed) =>
      createWorld({ seed, level: "normal", adaptive: false, stage, scene, debug: { immortal: true } }),
    EXHIBIT_TICKS,
    CEASEFIRE_TICKS,
  );
}
