/** The course of a stage: briefing, waves, warning, boss, tally, and on to the next. */

import { LEAVE } from "./ai/mind.ts";
import { dismiss } from "./ai/steering.ts";
import { allowedOverlap } from "./director/pacing.ts";
import { isBoss, isInert } from "./enemies/roles.ts";
import { SCROLL_STEP, ticks } from "./field.ts";
import { type Content, contentIn, kindIn, modeOf, stageIn, stageNumbered } from "./game-content.ts";
import { createRng, random } from "./math/random.ts";
import { clamp } from "./math/scalar.ts";
import { armForStage } from "./player/power.ts";
import { isHeld } from "./set-pieces/begin.ts";
import { freshGround, scrollGround } from "./set-pieces/scroll.ts";
import { closeTally, createTally } from "./tally.ts";
import { hurryArrivals, launchWave, updateArrivals } from "./waves/launch.ts";
import type { StageState, World } from "./world.ts";

export const PHASE_TICKS = { briefing: ticks(4), warning: ticks(3.5), tally: ticks(7) } as const;

const REPORT_TICKS = ticks(6);

export const briefingTicks = (world: World): number =>
  modeOf(world).briefing(world).isReport ? REPORT_TICKS : PHASE_TICKS.briefing;

/** How long after its last arrival a wave gives way to the next, even if nothing was shot down. */
const LINGER_TICKS = ticks(6);

export function createStageState(
  world: Pick<World, "mode" | "stage" | "seed">,
  content: Content,
): StageState {
  const stage = stageNumbered(content, world.stage);
  return {
    phase: "briefing",
    elapsed: 0,
    wave: 0,
    waves: content.modes[world.mode].waveCount(stage, world.seed),
    boss: stage.boss,
    bossDown: false,
    onlyAttack: null,
    deadline: 0,
    heldUntil: 0,
    scrollStep: SCROLL_STEP,
    fork: null,
    goals: [],
    arrivals: [],
    squads: [],
  };
}

/** About how far the ground has moved when a stage's boss comes, in px. */
const STAGE_LENGTH = 4800;

/** Skips a stage's first waves, and the landscape that goes with them. */
export function skipTo(world: World, wave: number): void {
  const { progress } = world;
  progress.wave = clamp(wave, 0, progress.waves);
  const flown = modeOf(world).skipsWaves ? 1 : progress.wave / Math.max(1, progress.waves);
  world.scroll = Math.round(STAGE_LENGTH * flown);
}

export function markContinuePoint(world: World): void {
  world.continuePoint = { wave: world.progress.wave, score: world.score, tally: { ...world.tally } };
}

export function updateProgress(world: World): void {
  const { progress } = world;
  if (progress.phase === "briefing" && progress.elapsed === 0) {
    world.events.push({ type: "stageStart", stage: world.stage });
  }
  progress.elapsed++;
  modeOf(world).advance(world);
  updateArrivals(world);
  scrollGround(world);
}

export const advanceStage = (world: World): void => PHASES[world.progress.phase](world);

export function isLastStage(world: World): boolean {
  const { stages } = modeOf(world);
  return stages === "one" || (stages === "all" && world.stage >= contentIn(world).stages.length);
}

export function finish(world: World, status: "won" | "lost"): void {
  world.status = status;
  world.events.push({ type: status });
}

function enter({ progress }: World, phase: StageState["phase"]): void {
  progress.phase = phase;
  progress.elapsed = 0;
}

const PHASES: Record<StageState["phase"], (world: World) => void> = {
  briefing(world) {
    if (world.progress.elapsed >= briefingTicks(world)) enter(world, "waves");
  },

  waves(world) {
    const { progress } = world;
    if (isHeld(world) || !modeOf(world).paceWaves(world)) return;
    if (progress.wave < progress.waves) {
      startWave(world);
      return;
    }
    enter(world, "warning");
    markContinuePoint(world);
    progress.scrollStep = SCROLL_STEP;
    world.enemies.forEach(dismiss);
    world.events.push({ type: "warning", boss: progress.boss });
  },

  warning(world) {
    const { elapsed, boss } = world.progress;
    if (elapsed < PHASE_TICKS.warning) return;
    enter(world, "boss");
    launchWave(world, { name: boss, squadrons: [{ at: 0, enemy: boss }] }, world);
  },

  boss(world) {
    const { player, bossId } = world;
    // A player who dies with the boss must respawn before the stage counts as cleared.
    if (bossId !== null || player.deathbombTicks > 0 || player.respawnTicks > 0) return;
    enter(world, "tally");
    world.enemies.forEach(dismiss);
    closeTally(world);
    world.events.push({ type: "stageClear", stage: world.stage });
  },

  tally(world) {
    if (world.progress.elapsed < PHASE_TICKS.tally) return;
    if (!isLastStage(world)) nextStage(world);
    else if (world.progress.bossDown || modeOf(world).stages === "one") finish(world, "won");
    else loseToLastBoss(world);
  },
};

/** The last boss must be shot down. If it gets away the run is lost, and a continue meets it again. */
function loseToLastBoss(world: World): void {
  world.cleared.pop();
  world.player.lives = 0;
  enter(world, "warning");
}

/** Killing fast brings the next squadron, and the next wave, sooner. */
export function paceByKills(world: World): boolean {
  const { wave, waves } = world.progress;
  hurryArrivals(world);
  return isWaveOver(world, wave >= waves ? 0 : allowedOverlap(world));
}

/** A wave is over when few enemies are left. A mid-boss must be gone first. */
function isWaveOver(world: World, overlap: number): boolean {
  const { progress, enemies, tick } = world;
  if (progress.arrivals.length > 0) return false;
  if (stageIn(world).untilClear) return enemies.every(({ kind }) => isInert(kindIn(world, kind)));
  let fighting = 0;
  for (const enemy of enemies) {
    const kind = kindIn(world, enemy.kind);
    if (enemy.state === LEAVE || isInert(kind) || kind.role === "part") continue;
    if (isBoss(kind)) return false;
    fighting += kind.role === "fodder" ? 1 : 2;
  }
  return fighting <= overlap || tick >= progress.deadline;
}

function startWave(world: World): void {
  const { progress, seed, stage } = world;
  const rng = createRng(seed, stage, progress.wave);
  const mirrored = random(rng) < 0.5;
  const wave = modeOf(world).nextWave(world, rng);
  launchWave(world, wave, rng, mirrored && !wave.place);
  progress.wave++;
  progress.elapsed = 0;
  progress.deadline = Math.max(world.tick, ...progress.arrivals.map(({ tick }) => tick)) + LINGER_TICKS;
}

/** Clears the field, and puts the world at the briefing of its stage. */
export function resetStage(world: World): void {
  const content = contentIn(world);
  world.landscape = stageNumbered(content, world.stage).landscape;
  Object.assign(world, freshGround());
  world.enemies = [];
  world.beams = [];
  world.progress = createStageState(world, content);
}

function nextStage(world: World): void {
  world.stage++;
  resetStage(world);
  world.tally = createTally(world.stage);
  markContinuePoint(world);
  if (modeOf(world).skipsWaves) {
    skipTo(world, 0);
    armForStage(world, true);
  }
}
