/** A run's world as it is stored, and the ways back to it. */

import { verdictOn } from "../replay/verify.ts";
import {
  burnRivalFile,
  checksum,
  copyWorld,
  isBlankFile,
  MODE_RULES,
  RULES_VERSION,
  resumeFrom,
  STAGES,
  WORLD_VERSION,
  type World,
} from "../sim/internal.ts";
import type { ExactWorld, SuspendedRun } from "./save.ts";
import { checkpointOnly } from "./suspended.ts";

const VERSION = `rules ${RULES_VERSION}, world ${WORLD_VERSION}`;

export function exactWorldOf(world: World): ExactWorld {
  const json = JSON.stringify(world);
  return { world: json, version: VERSION, checksum: checksum(json) };
}

function storedWorld({ exact }: SuspendedRun): World | undefined {
  const isSound = exact?.version === VERSION && exact.checksum === checksum(exact.world);
  // `copyWorld` gives it the game's content, which the view needs before the first step.
  return isSound ? copyWorld(JSON.parse(exact.world)) : undefined;
}

function replayedWorld({ replay, checkpoint }: SuspendedRun): World | undefined {
  const verdict = replay?.ghost.score === checkpoint.score ? verdictOn(replay) : undefined;
  return verdict?.type === "proved" ? verdict.world : undefined;
}

function ticksFlown({ replay, earlierTicks = 0, logged }: SuspendedRun): number | null {
  if (replay) return replay.ghost.ticks;
  return earlierTicks === null || logged?.ticks === undefined ? null : earlierTicks + logged.ticks;
}

/**
 * The world at the tick where it stopped: the stored one, or else the one that its inputs make. Failing both, the wave
 * starts again from the checkpoint. `run` is what still belongs to that world.
 */
export function resumeRun(run: SuspendedRun): { world: World; run: SuspendedRun; isRewound: boolean } {
  const { checkpoint } = run;
  const world = storedWorld(run) ?? replayedWorld(run);
  if (world && isBlankFile(checkpoint.rival)) burnRivalFile(world);
  if (world) return { world, run, isRewound: false };
  const stage =
    MODE_RULES[checkpoint.mode].stages === "unending"
      ? checkpoint.stage
      : Math.min(checkpoint.stage, STAGES.length);
  return {
    world: resumeFrom({ ...checkpoint, stage }),
    run: { ...checkpointOnly(run), earlierTicks: ticksFlown(run) },
    isRewound: true,
  };
}
