/** A continue goes back to the start of the stage, or of its boss. What was gained since is undone, so it is not gained twice. */
import { contentOf } from "./built-in.ts";
import { LEVEL_RULES } from "./director/levels.ts";
import { attachContent } from "./game-content.ts";
import { respawn } from "./player/health.ts";
import { armForStage } from "./player/power.ts";
import { breakChain } from "./player/score.ts";
import { markContinuePoint, resetStage, skipTo } from "./progress.ts";
import type { World } from "./world.ts";

export const MAX_CONTINUES = 3;

export const canContinue = (world: World): boolean =>
  world.status === "lost" && contentOf(world).modes[world.mode].continues && world.continues < MAX_CONTINUES;

export const scoreAfterContinue = ({ continuePoint }: World): number =>
  10 * Math.floor(continuePoint.score / 20);

export const continuesAtBoss = ({ continuePoint, progress }: World): boolean =>
  continuePoint.wave >= progress.waves;

/** Takes a continue in a lost run, if one is left: fresh lives, and half the score that it had at the point it goes back to. */
export function continueRun(world: World): void {
  if (!canContinue(world)) return;
  attachContent(world, contentOf(world));
  const atBoss = continuesAtBoss(world);
  world.status = "playing";
  world.continues++;
  world.score = scoreAfterContinue(world);
  world.events = [];
  rewindStage(world, atBoss);
  rewindTally(world);
  markContinuePoint(world);
  rearm(world, atBoss);
}

function rewindStage(world: World, atBoss: boolean): void {
  resetStage(world);
  Object.assign(world, { bossId: null, shots: [], pickups: [], clouds: [] });
  skipTo(world, atBoss ? world.progress.waves : world.continuePoint.wave);
  if (!atBoss) return;
  world.progress.phase = "waves";
  // Or the boss would have to be cleverer than itself.
  world.director.bossSkill = null;
}

/** Hits and deaths stay on the record, and a medal is never taken back. */
function rewindTally(world: World): void {
  const { hits, deaths, medals, bestChain } = world.tally;
  world.tally = { ...world.continuePoint.tally, hits, deaths, medals, bestChain };
  world.cleared = world.cleared.filter(({ stage }) => stage < world.stage);
}

function rearm(world: World, atBoss: boolean): void {
  Object.assign(world.player, { lives: LEVEL_RULES[world.level].lives, bombs: 0 });
  world.starStreak = 0;
  breakChain(world);
  armForStage(world, atBoss);
  respawn(world);
}
