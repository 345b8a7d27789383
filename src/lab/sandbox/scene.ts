/** A wave, and the conditions in which the lab flies it. */
import type { PilotName } from "../../pilots/index.ts";
import {
  BUILT_IN,
  type Content,
  createWorldWith,
  homeStageOf,
  type Landscape,
  LEVEL_RULES,
  perTick,
  stageOf,
  type Wave,
  type World,
} from "../../sim/internal.ts";
import { DURABLE } from "../../testing/run.ts";

export const PILOTS = ["you", "novice", "regular", "expert"] as const satisfies ("you" | PilotName)[];
export const GUNS = ["bursts", "on", "off"] as const;

export interface Conditions {
  pilot: (typeof PILOTS)[number];
  guns: (typeof GUNS)[number];
  threat: number;
  adaptive: boolean;
  seed: number;
}

export interface Scene extends Conditions {
  wave: Wave;
  /** The game's kinds, and those of the pack and the module. */
  content: Content;
  landscape: Landscape;
  /** Whether the plane can be shot down. Otherwise it sees the whole wave out, as it does in the test kit. */
  mortal?: boolean;
}

/** Short bursts give dodgers something to dodge, and keep other enemies alive long enough to watch. */
const BURSTS = { everySeconds: 2, fromSeconds: 1.8 };

export const isFiring = (guns: Scene["guns"], tick: number): boolean =>
  guns === "bursts" ? perTick(tick) % BURSTS.everySeconds > BURSTS.fromSeconds : guns === "on";

export const landscapeOf = (wave: Wave): Landscape => stageOf(homeStageOf(wave)).landscape;

/** Uses the test kit's default level, threat and seed, so a wave plays the same here, in a test and in `sim`. */
export const sceneOf = (wave: Wave): Scene => ({
  wave,
  content: BUILT_IN,
  pilot: "regular",
  guns: "bursts",
  threat: LEVEL_RULES.normal.start,
  adaptive: false,
  seed: 1,
  landscape: landscapeOf(wave),
});

/** The conditions among a link's parameters. One that is not understood is left out. */
export function conditionsIn(parameters: Record<string, unknown> = {}): Partial<Conditions> {
  const [seed, threat] = [parameters.seed, parameters.threat].map((each) => Number.parseFloat(`${each}`)) as [
    number,
    number,
  ];
  const pilot = PILOTS.find((each) => each === parameters.pilot);
  const guns = GUNS.find((each) => each === parameters.guns);
  return {
    ...(seed === seed >>> 0 && { seed }),
    ...(threat >= 0 && threat <= 1 && { threat }),
    ...(pilot && { pilot }),
    ...(guns && { guns }),
  };
}

export function worldOf(
  { wave, content, seed, threat, adaptive, landscape, mortal }: Scene,
  immortal = false,
): World {
  const world = createWorldWith(content, {
    level: "normal",
    scene: wave,
    seed,
    threat,
    adaptive,
    debug: { immortal },
  });
  if (!mortal) Object.assign(world.player, DURABLE);
  // The landscape is only drawn, so overriding it does not change play.
  return Object.assign(world, { landscape });
}
