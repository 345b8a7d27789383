/** Ways into a run other than from the start: the day's battle, a continue and a checkpoint. */
import { createWorld, type WorldOptions } from "./create.ts";
import { LEVEL_RULES } from "./director/levels.ts";
import { clamp } from "./math/scalar.ts";
import type { Level, Mode, Plane, Weapon } from "./names.ts";
import { MAX_BOMBS, respawn } from "./player/health.ts";
import { grant, MAX_POWER, MAX_WINGMEN } from "./player/pickups.ts";
import { isLastStage, skipTo } from "./progress.ts";
import type { World } from "./world.ts";

export const MAX_CONTINUES = 3;

/** The battle that everyone gets on a UTC date, written as 2026-12-25. */
export const dailyOptions = (utcDate: string): WorldOptions => ({
  mode: "daily",
  level: "normal",
  adaptive: false,
  seed: Number(utcDate.replaceAll("-", "")),
});

export const canContinue = ({ status, mode, continues }: World): boolean =>
  status === "lost" && (mode === "campaign" || mode === "practice") && continues < MAX_CONTINUES;

/** Plays on from where a lost run ended, with fresh lives and half the score. */
export function continueRun(world: World): void {
  if (!canContinue(world)) return;
  world.status = "playing";
  world.continues++;
  world.score = 10 * Math.floor(world.score / 20);
  world.player.lives = LEVEL_RULES[world.level].lives;
  world.events = [];
  respawn(world);
}

/** Where a run has got to, in terms that hold whatever the rules are. */
export interface Checkpoint {
  mode: Mode;
  level: Level;
  adaptive: boolean;
  seed: number;
  stage: number;
  /** The wave to start again, from 0. One past the last means the boss. */
  wave: number;
  score: number;
  continues: number;
  plane: Plane;
  lives: number;
  bombs: number;
  weapon: Weapon;
  power: number;
  wingmen: number;
}

export function checkpointOf(world: World): Checkpoint {
  const { mode, level, adaptive, seed, score, continues, progress } = world;
  const { plane, lives, bombs, weapon, power, wingmen } = world.player;
  const cleared = progress.phase === "tally" && !isLastStage(world);
  const stage = cleared ? world.stage + 1 : world.stage;
  const wave = cleared ? 0 : Math.max(0, progress.wave - (progress.phase === "waves" ? 1 : 0));
  const run = { mode, level, adaptive, seed, stage, wave, score, continues };
  return { ...run, plane, lives, bombs, weapon, power, wingmen: wingmen.length };
}

/** A checkpoint may come from other rules, so whatever is past today's limits is brought inside them. */
export function resumeFrom(checkpoint: Checkpoint, debug?: WorldOptions["debug"]): World {
  const world = createWorld({ ...checkpoint, debug });
  const { player } = world;
  world.score = checkpoint.score;
  world.continues = checkpoint.continues;
  skipTo(world, checkpoint.wave);
  player.lives = Math.max(1, checkpoint.lives);
  player.bombs = clamp(checkpoint.bombs, 0, MAX_BOMBS);
  player.weapon = checkpoint.weapon;
  player.power = clamp(checkpoint.power, 1, MAX_POWER);
  while (player.wingmen.length < Math.min(checkpoint.wingmen, MAX_WINGMEN)) grant("wingman", player);
  return world;
}
