/** Ways into a run other than from the start: the day's battle, and a checkpoint. */

import { type RaceStanding, raceFrom, standingOf } from "./arms-race/race.ts";
import type { Boards } from "./blackboards/data.ts";
import { BUILT_IN, contentOf, stageOf } from "./built-in.ts";
import { createWorld } from "./create.ts";
import { seedOfDate } from "./daily/day.ts";
import type { Twist } from "./daily/twists/index.ts";
import { LEVEL_RULES, withinBand } from "./director/levels.ts";
import { attachContent } from "./game-content.ts";
import { clamp } from "./math/scalar.ts";
import type { Mode } from "./modes/index.ts";
import type { Level, Weapon } from "./names.ts";
import type { WorldOptions } from "./options.ts";
import { type Outcome, outcomeOf } from "./outcome.ts";
import { bombsAtRespawn } from "./player/health.ts";
import type { Module } from "./player/modules/index.ts";
import { grant, MAX_BOMBS, MAX_WINGMEN } from "./player/pickups.ts";
import type { Plane } from "./player/planes/index.ts";
import { powerLimit } from "./player/power.ts";
import type { Upgrade } from "./player/upgrades/index.ts";
import { takeUpgrade } from "./player/upgrading.ts";
import { isLastStage, markContinuePoint, skipTo } from "./progress.ts";
import { type RivalFile, showRivalFile, withoutRival, withRival } from "./rival-file.ts";
import { passFork } from "./set-pieces/fork.ts";
import { createTally } from "./tally.ts";
import type { ContinuePoint, Lineup, Tally, World } from "./world.ts";

/** The battle that everyone gets on a date, written as 2026-12-25. */
export const dailyOptions = (date: string): WorldOptions => ({
  mode: "daily",
  level: "normal",
  adaptive: false,
  seed: seedOfDate(date),
});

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
  /** What it comes to if it ends here. */
  outcome: Outcome;
  /** The threat now, and as the run began. Null if it is not known. */
  threat: number | null;
  startThreat: number | null;
  twist: Twist | null;
  /** Null if it is not known. */
  lineup: Lineup | null;
  /** The figures of the stages cleared, and of this one so far (null if they are not known). */
  cleared: Tally[];
  tally: Tally | null;
  /** Null if a continue comes back to the checkpoint itself. */
  continuePoint: ContinuePoint | null;
  plane: Plane;
  modules: Module[];
  upgrades: Upgrade[];
  /** Null outside the Arms Race, and for a run of Endless from before it had one. */
  race: RaceStanding | null;
  /** 0 for a run that is lost, unless the player takes a continue. */
  lives: number;
  /** The health that this life has lost, and the times damaged in the whole run. */
  damage: number;
  hits: number;
  shield: boolean;
  bombs: number;
  weapon: Weapon;
  power: number;
  wingmen: number;
  rival: RivalFile;
  /** The other lasting blackboards, and the run's. */
  lasting: Boards;
  runBoards: Boards;
}

export function checkpointOf(world: World): Checkpoint {
  const { mode, level, adaptive, seed, score, continues, threat, player } = world;
  const { plane, lives, hits, shield, weapon, power } = player;
  const bombs = player.respawnTicks > 0 && lives > 0 ? bombsAtRespawn(player) : player.bombs;
  return {
    ...{ mode, level, adaptive, seed, score, continues, threat },
    startThreat: world.director.start,
    outcome: outcomeOf(world),
    twist: world.twist,
    lineup: { ...world.lineup, waveThreats: [...world.lineup.waveThreats] },
    ...restartPoint(world),
    cleared: [...world.cleared],
    ...{ plane, lives, hits, shield, bombs, weapon, power },
    modules: [...player.modules],
    upgrades: [...player.upgrades],
    race: world.race && standingOf(world.race),
    damage: player.respawnTicks > 0 ? 0 : player.maxHp - player.hp,
    wingmen: player.wingmen.length,
    rival: { ...world.rival },
    lasting: withoutRival(world.lasting),
    runBoards: { ...world.runBoards },
  };
}

function restartPoint(world: World): Pick<Checkpoint, "stage" | "wave" | "tally" | "continuePoint"> {
  const { stage, progress, tally, enemies } = world;
  if (progress.phase === "tally" && !isLastStage(attachContent(world, contentOf(world)))) {
    return { stage: stage + 1, wave: 0, tally: createTally(stage + 1), continuePoint: null };
  }
  return {
    stage,
    wave: Math.max(0, progress.wave - (progress.phase === "waves" ? 1 : 0)),
    // The enemies now in the air will be counted again when their wave restarts.
    tally: { ...tally, enemies: tally.enemies - enemies.filter(({ tallied }) => tallied).length },
    continuePoint: world.continuePoint,
  };
}

/** How many waves a checkpoint's stage has. */
export const waveCountAt = ({ mode, stage, seed }: Pick<Checkpoint, "mode" | "stage" | "seed">): number =>
  BUILT_IN.modes[mode].waveCount(stageOf(stage), seed);

/** A checkpoint may come from other rules, so whatever is past today's limits is brought inside them. */
export function resumeFrom(checkpoint: Checkpoint, debug?: WorldOptions["debug"]): World {
  const { mode, level, adaptive, seed, stage, plane, modules, rival, twist, lineup, race } = checkpoint;
  const { start } = LEVEL_RULES[level];
  const threat = withinBand(checkpoint.threat ?? start, level);
  const world = createWorld({
    mode,
    level,
    adaptive,
    seed,
    stage,
    plane,
    modules,
    threat,
    twist,
    lineup,
    alert: race?.alert,
    debug,
  });
  if (race) world.race = raceFrom(race);
  for (const name of checkpoint.upgrades) takeUpgrade(world, name);
  world.score = checkpoint.score;
  world.continues = checkpoint.continues;
  // Even a mode that starts with no lasting boards goes on with those that it has written since.
  world.lasting = withRival(checkpoint.lasting, rival);
  world.runBoards = { ...checkpoint.runBoards };
  showRivalFile(world);
  world.director.start = checkpoint.startThreat ?? start;
  skipTo(world, checkpoint.wave);
  passFork(world);
  restoreTallies(world, checkpoint);
  if (checkpoint.continuePoint?.tally.stage === stage) world.continuePoint = checkpoint.continuePoint;
  else markContinuePoint(world);
  restorePlayer(world, checkpoint);
  if (world.player.lives === 0) world.status = "lost";
  return world;
}

function restoreTallies(world: World, { cleared, tally, stage, wave }: Checkpoint): void {
  world.cleared = [...cleared];
  const closed = cleared.find((each) => each.stage === stage);
  if (closed) {
    // The last boss is already dealt with and paid for, so only its tally card is left.
    world.tally = { ...closed };
    Object.assign(world.progress, { phase: "tally", bossDown: closed.bonus > 0 });
  } else if (tally?.stage === stage) world.tally = { ...tally };
  else world.tally.partial = wave > 0;
}

function restorePlayer(world: World, checkpoint: Checkpoint): void {
  const { player } = world;
  player.lives = checkpoint.lives;
  player.hp = checkpoint.outcome === "shotDown" ? 0 : Math.max(1, player.maxHp - checkpoint.damage);
  player.hits = checkpoint.hits;
  player.shield = checkpoint.shield;
  player.bombs = clamp(checkpoint.bombs, 0, MAX_BOMBS);
  player.weapon = checkpoint.weapon;
  player.power = clamp(checkpoint.power, 1, powerLimit(world, checkpoint.wave + 1));
  while (player.wingmen.length < Math.min(checkpoint.wingmen, MAX_WINGMEN)) grant("wingman", world);
}
