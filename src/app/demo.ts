/** Battles that a computer pilot flies behind the menus. */
import { createPilot } from "../pilots/index.ts";
import {
  BUILT_IN,
  checkpointOf,
  createWorld,
  createWorldWith,
  homeStageOf,
  type Input,
  MAX_POWER,
  PHASE_TICKS,
  PLANES,
  resumeFrom,
  showcase,
  step,
  ticks,
  type World,
} from "../sim/internal.ts";
import type { Playable } from "../view/types.ts";

const DEMO_TICKS = ticks(34);
/** The demo skips the gentle waves with which a stage opens. */
const DEMO_WAVE = 3;
/** It also starts this far into the wave, with enemies already in the air. */
const LEAD_IN_TICKS = PHASE_TICKS.briefing + ticks(2.5);
/** The plane keeps above this y, where the field guide's text begins on the smallest phone, and the main menu on most. */
const DEMO_FLOOR = 222;
const EXHIBIT_TICKS = ticks(25);
/** The pilot lets an exhibit show its mind for this long before opening fire. */
const CEASEFIRE_TICKS = ticks(4);

interface Playlist {
  worldFor(round: number): World;
  /** Each world is flown until it ends, or for this many ticks. */
  limit: number;
  /** Changes the pilot's input before it is used. */
  override(input: Input, world: World): Input;
}

function loop({ worldFor, limit, override }: Playlist): Playable {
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
      step(world, override({ ...pilot(world), bomb: false }, world));
    },
  };
}

const aboveMenu = (input: Input, { player }: World): Input => ({
  ...input,
  dy: Math.min(input.dy, DEMO_FLOOR - player.y),
});

/** A tour of the first `stages` stages, so that it gives away none that the player has yet to reach. */
export function createDemo(seed: number, stages: number): Playable {
  function worldFor(round: number): World {
    const start = createWorld({
      seed: seed + round,
      level: "normal",
      stage: 1 + (round % stages),
      plane: PLANES[round % PLANES.length],
    });
    const world = resumeFrom(
      { ...checkpointOf(start), wave: DEMO_WAVE, power: MAX_POWER },
      { immortal: true },
    );
    while (world.tick < LEAD_IN_TICKS)
      step(world, { dx: 0, dy: DEMO_FLOOR - world.player.y, fire: false, bomb: false });
    return world;
  }
  return loop({
    worldFor,
    limit: DEMO_TICKS,
    override: aboveMenu,
  });
}

/** One kind of enemy at work, over the landscape in which it is first met. */
export function createExhibit(kind: string, content = BUILT_IN): Playable {
  const scene = showcase(kind);
  const stage = Math.min(homeStageOf(scene), content.stages.length);
  return loop({
    worldFor: (seed) =>
      createWorldWith(content, {
        seed,
        level: "normal",
        adaptive: false,
        stage,
        scene,
        debug: { immortal: true },
      }),
    limit: EXHIBIT_TICKS,
    override: (input, world) => ({ ...aboveMenu(input, world), fire: world.tick >= CEASEFIRE_TICKS }),
  });
}
