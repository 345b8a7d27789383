/** A wave, and the conditions in which the lab flies it. */
import type { PilotName } from "../../pilots/index.ts";
import type { Pattern } from "../../sim/ai/index.ts";
import {
  createGame,
  homeStageOf,
  type Landscape,
  LEVEL_RULES,
  perTick,
  stageOf,
  type Wave,
  type World,
} from "../../sim/internal.ts";
import { patternKind } from "../../sim/tooling.ts";

export const PILOTS = ["you", "novice", "regular", "expert"] as const satisfies ("you" | PilotName)[];
export const GUNS = ["bursts", "on", "off"] as const;

export interface Scene {
  wave: Wave;
  /** When the scene is a bullet pattern, its wave is just the one enemy that fires it. */
  pattern?: Pattern;
  pilot: (typeof PILOTS)[number];
  guns: (typeof GUNS)[number];
  threat: number;
  adaptive: boolean;
  seed: number;
  landscape: Landscape;
}

/** Short bursts give dodgers something to dodge, and keep other enemies alive long enough to watch. */
export const BURSTS = { everySeconds: 2, fromSeconds: 1.8 };

export const isFiring = (guns: Scene["guns"], tick: number): boolean =>
  guns === "bursts" ? perTick(tick) % BURSTS.everySeconds > BURSTS.fromSeconds : guns === "on";

export const landscapeOf = (wave: Wave): Landscape => stageOf(homeStageOf(wave)).landscape;

/** Uses the test kit's default level, threat and seed, so a wave plays the same here, in a test and in `sim`. */
export const sceneOf = (wave: Wave): Scene => ({
  wave,
  pilot: "regular",
  guns: "bursts",
  threat: LEVEL_RULES.normal.start,
  adaptive: false,
  seed: 1,
  landscape: landscapeOf(wave),
});

/** A pattern's gun takes this kind's name, in a game of its own, and so is drawn with its sprite. */
const PATTERN_GUN = "bomber";

export const patternWave = (name: string): Wave => ({ name, squadrons: [{ at: 0, enemy: PATTERN_GUN }] });

export function worldOf(
  { wave, pattern, seed, threat, adaptive, landscape }: Scene,
  immortal = false,
): World {
  const { createWorld } = createGame({ kinds: pattern && [patternKind(pattern, PATTERN_GUN)] });
  const world = createWorld({ level: "normal", scene: wave, seed, threat, adaptive, debug: { immortal } });
  // The landscape is only drawn, so overriding it does not change play.
  return Object.assign(world, { landscape });
}
