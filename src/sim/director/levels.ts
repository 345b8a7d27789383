import { modeOf } from "../game-content.ts";
import { clamp } from "../math/scalar.ts";
import type { ModeDefinition } from "../modes/mode.ts";
import type { Level } from "../names.ts";
import type { World } from "../world.ts";

interface LevelRules {
  /** The band in which the director moves the threat. */
  low: number;
  high: number;
  /** Where the threat starts for a player whom the director does not know yet. */
  first: number;
  /** Where it starts in a run that is not personal, and stays when adaptation is off. */
  start: number;
  lives: number;
}

export const LEVEL_RULES: Record<Level, LevelRules> = {
  easy: { low: 0, high: 0.25, first: 0, start: 0.05, lives: 5 },
  normal: { low: 0, high: 0.6, first: 0.1, start: 0.4, lives: 3 },
  hard: { low: 0.2, high: 0.72, first: 0.35, start: 0.56, lives: 3 },
  ace: { low: 0.56, high: 0.86, first: 0.6, start: 0.68, lives: 3 },
};

export const withinBand = (threat: number, level: Level): number =>
  clamp(threat, LEVEL_RULES[level].low, LEVEL_RULES[level].high);

/** Whether a run starts where its player settled, and tells the director where that now is. */
export const isPersonal = ({ mercy, practice }: ModeDefinition, adaptive: boolean): boolean =>
  adaptive && mercy && !practice;

/** The skill that enemies gain with each stage. */
const SKILL_A_STAGE = 0.05;
/** However far the threat has fallen, a stage's boss has this much more skill than the last. */
const BOSS_STEP = 0.04;

/** Mercy begins below this threat, and grows to its most at none. */
const MERCY = { below: 0.22, most: 0.9 };

/** Below this threat the director has nothing left to ease, so a new life starts with a shield. */
const SPARE_SHIELD_BELOW = 0.06;

/** How clever an enemy that spawns now is. */
export const skillNow = (world: World): number => modeOf(world).skill(world);

/** The threat, and more with each stage, up to 1. */
export function campaignSkill({ threat, stage, progress, director }: World, extra = 0): number {
  const least = progress.phase === "boss" && director.bossSkill !== null ? director.bossSkill + BOSS_STEP : 0;
  const bonus = SKILL_A_STAGE * (stage - 1) + extra;
  return Math.min(1, Math.max(least, threat + bonus));
}

/**
 * The share by which an enemy that spawns now reloads more slowly. Low skill alone does not spare a weak player:
 * it slows the bullets too, so as many are on screen. Only the director grants it.
 */
export function mercyNow(world: World): number {
  return world.adaptive && modeOf(world).mercy ? MERCY.most * Math.max(0, 1 - world.threat / MERCY.below) : 0;
}

export const earnsSpareShield = (world: World): boolean =>
  mercyNow(world) > 0 && world.threat < SPARE_SHIELD_BELOW;

/** Asked as a stage is cleared. */
export const earnsSpareLife = (world: World): boolean =>
  mercyNow(world) > 0 && world.player.lives <= LEVEL_RULES[world.level].lives - 2;
