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
  /** However far the director lowers the threat, enemies are as clever as they would be at this one. */
  floor: number;
  /** What time without a hit counts for. The more it does, the more hits a player takes once the threat has settled. */
  pressure: number;
  lives: number;
}

export const LEVEL_RULES: Record<Level, LevelRules> = {
  easy: { low: 0, high: 0.25, first: 0, start: 0.05, floor: 0.05, pressure: 1, lives: 5 },
  normal: { low: 0, high: 0.6, first: 0.1, start: 0.4, floor: 0.25, pressure: 1.15, lives: 3 },
  hard: { low: 0.16, high: 0.72, first: 0.35, start: 0.56, floor: 0.25, pressure: 1.3, lives: 3 },
  ace: { low: 0.45, high: 0.86, first: 0.5, start: 0.68, floor: 0.45, pressure: 1.5, lives: 3 },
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

/** How clever an enemy that spawns now is. */
export const skillNow = (world: World): number => modeOf(world).skill(world);

/** The threat, or the level's floor, and more with each stage, up to 1. */
export function campaignSkill(world: World, extra = 0): number {
  const { threat, level, stage, progress, director } = world;
  const least = progress.phase === "boss" && director.bossSkill !== null ? director.bossSkill + BOSS_STEP : 0;
  // A scene is flown at the threat that its author asks for.
  const floor = world.adaptive && !world.scene ? LEVEL_RULES[level].floor : 0;
  const bonus = SKILL_A_STAGE * (stage - 1) + extra;
  return Math.min(1, Math.max(least, Math.max(floor, threat) + bonus));
}
