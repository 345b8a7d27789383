import type { Level } from "../names.ts";
import type { World } from "../world.ts";

interface LevelRules {
  /** The band in which the director moves the threat. */
  low: number;
  high: number;
  /** Where the threat starts, and stays when adaptation is off. */
  start: number;
  lives: number;
}

export const LEVEL_RULES: Record<Level, LevelRules> = {
  easy: { low: 0, high: 0.25, start: 0.05, lives: 5 },
  normal: { low: 0, high: 0.6, start: 0.4, lives: 3 },
  hard: { low: 0.44, high: 0.72, start: 0.56, lives: 3 },
  ace: { low: 0.56, high: 0.86, start: 0.68, lives: 3 },
};

/** The skill that enemies gain with each stage. In Endless it has no ceiling, so every run ends. */
const ESCALATION = { campaign: 0.05, endless: 0.16 };
/** However far the threat has fallen, a stage's boss has this much more skill than the last. */
const BOSS_STEP = 0.04;
/** What enemies gain in the second loop. */
const LOOP_SKILL = 0.12;

/** Mercy begins below this threat, and grows to its most at none. */
const MERCY = { below: 0.22, most: 0.9 };

/** Below this threat the director has nothing left to ease, so a new life starts with a shield. */
const SPARE_SHIELD_BELOW = 0.06;

export const isEndless = ({ mode }: Pick<World, "mode">): boolean => mode === "endless" || mode === "daily";

export const isOneStage = ({ mode }: Pick<World, "mode">): boolean =>
  mode === "practice" || mode === "mission" || mode === "daily";

/** How clever an enemy that spawns now is. */
export function skillNow({ mode, threat, stage, progress, director }: World): number {
  if (mode === "endless") return threat + ESCALATION.endless * (stage - 1);
  const least = progress.phase === "boss" && director.bossSkill !== null ? director.bossSkill + BOSS_STEP : 0;
  const bonus = ESCALATION.campaign * (stage - 1) + (mode === "loop" ? LOOP_SKILL : 0);
  return Math.min(1, Math.max(least, threat + bonus));
}

/**
 * The share by which an enemy that spawns now reloads more slowly. Low skill alone does not spare a weak player:
 * it slows the bullets too, so as many are on screen. Only the director grants it, and never in Endless.
 */
export function mercyNow({ adaptive, mode, threat }: World): number {
  return adaptive && mode !== "endless" ? MERCY.most * Math.max(0, 1 - threat / MERCY.below) : 0;
}

export const earnsSpareShield = (world: World): boolean =>
  mercyNow(world) > 0 && world.threat < SPARE_SHIELD_BELOW;

/** Asked as a stage is cleared. */
export const earnsSpareLife = (world: World): boolean =>
  mercyNow(world) > 0 && world.player.lives <= LEVEL_RULES[world.level].lives - 2;
