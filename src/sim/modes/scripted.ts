/** What the modes that fly a stage as it was written have in common. */

import { noteSide } from "../director/lineup.ts";
import { stageIn } from "../game-content.ts";
import { msg } from "../message.ts";
import { paceByKills } from "../progress.ts";
import { forkDue, isForkOpen, openFork, sideTaken, updateFork } from "../set-pieces/fork.ts";
import { routeOf, wavesAlong } from "../set-pieces/routes.ts";
import type { Stage } from "../stage.ts";
import type { Wave } from "../waves/wave.ts";
import type { World } from "../world.ts";
import type { Briefing } from "./mode.ts";

export const scriptedWaveCount = (stage: Stage, seed: number): number => routeOf(stage, seed).length;

export function scriptedWave(world: World): Wave {
  const stage = stageIn(world);
  return wavesAlong(stage, routeOf(stage, world.seed), sideTaken(world))[world.progress.wave] as Wave;
}

/** Kills set the pace, but the first wave of a branch waits until the fork has been flown. */
export function paceScripted(world: World): boolean {
  if (isForkOpen(world)) {
    const side = updateFork(world);
    if (side) noteSide(world, side);
    return side !== null;
  }
  if (!paceByKills(world)) return false;
  const fork = forkDue(world);
  if (fork) openFork(world, fork);
  return !fork;
}

export const midbossWave = (midboss: string): Wave => ({
  name: midboss,
  squadrons: [{ at: 0, enemy: midboss, cargo: "needed" }],
});

export function stageBriefing(world: World): Briefing {
  const { title, briefing } = stageIn(world);
  return { heading: msg("STAGE {stage}", { stage: world.stage }), title, text: briefing };
}
