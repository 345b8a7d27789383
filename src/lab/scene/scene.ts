/** A wave, and the conditions in which the lab flies it. */
import type { PilotName } from "../../pilots/index.ts";
import { homeStageOf } from "../../sim/content/showcase.ts";
import { stageOf } from "../../sim/content/stages.ts";
import { createWorld } from "../../sim/create.ts";
import { LEVEL_RULES } from "../../sim/director/levels.ts";
import { perTick } from "../../sim/field.ts";
import type { Landscape } from "../../sim/names.ts";
import type { Wave } from "../../sim/waves/wave.ts";
import type { World } from "../../sim/world.ts";

export const FLIERS = ["you", "novice", "regular", "expert"] as const satisfies ("you" | PilotName)[];
export const GUNS = ["bursts", "on", "off"] as const;

export interface Scene {
  wave: Wave;
  flier: (typeof FLIERS)[number];
  guns: (typeof GUNS)[number];
  threat: number;
  adaptive: boolean;
  seed: number;
  landscape: Landscape;
}

/** Short bursts give a dodger something to dodge, and let the rest live long enough to be watched. */
export const BURSTS = { everySeconds: 2, fromSeconds: 1.8 };

export const isFiring = (guns: Scene["guns"], tick: number): boolean =>
  guns === "bursts" ? perTick(tick) % BURSTS.everySeconds > BURSTS.fromSeconds : guns === "on";

export const homeOf = (wave: Wave): Landscape => stageOf(homeStageOf(wave)).landscape;

/** The level, threat and seed are the test kit's own defaults, so a wave is the same here, in a test and in `sim`. */
export const sceneOf = (wave: Wave): Scene => ({
  wave,
  flier: "regular",
  guns: "bursts",
  threat: LEVEL_RULES.normal.start,
  adaptive: false,
  seed: 1,
  landscape: homeOf(wave),
});

/** The rules take no notice of the landscape. */
export const worldOf = ({ wave, seed, threat, adaptive, landscape }: Scene, immortal = false): World => ({
  ...createWorld({ level: "normal", scene: wave, seed, threat, adaptive, debug: { immortal } }),
  landscape,
});
