/** What the modes that fly a stage as it was written have in common. */
import { stageIn } from "../game-content.ts";
import { wavesOf } from "../set-pieces/routes.ts";
import type { Stage } from "../stage.ts";
import type { Wave } from "../waves/wave.ts";
import type { World } from "../world.ts";
import type { Briefing } from "./mode.ts";

export const scriptedWaveCount = (stage: Stage, seed: number): number => wavesOf(stage, seed).length;

export const scriptedWave = (world: World): Wave =>
  wavesOf(stageIn(world), world.seed)[world.progress.wave] as Wave;

export const midbossWave = (midboss: string): Wave => ({
  name: midboss,
  squadrons: [{ at: 0, enemy: midboss, cargo: "needed" }],
});

export function stageBriefing(world: World): Briefing {
  const { title, briefing } = stageIn(world);
  return { heading: `STAGE ${world.stage}`, title, text: briefing };
}
