/** A wave, and the conditions in which the lab flies it. */
import type { PilotName } from "../../pilots/index.ts";
import {
  createWorld,
  homeStageOf,
  type Landscape,
  LEVEL_RULES,
  perTick,
  stageOf,
  type Wave,
  type World,
} from "../../sim/internal.ts";

export const PILOTS = ["you", "novice", "regular", "expert"] as const satisfies ("you" | PilotName)[];
export const GUNS = ["bursts", "on", "off"] as const;

export interface Scene {
  wave: Wave;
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

/** The landscape is only drawn, so overriding it does not change play. */
export const worldOf = ({ wave, seed, threat, adaptive, landscape }: Scene, immortal = false): World => ({
  ...createWorld({ level: "normal", scene: wave, seed, threat, adaptive, debug: { immortal } }),
  landscape,
});
