import type { Level } from "../names.ts";
import type { World } from "../world.ts";

interface LevelRules {
  /** The band in which the director moves the threat. */
  low: number;
  high: number;
  /** Where the threat starts, and stays when adaptation is off. */
  start: number;
  lives: number;
  /** How strongly a hit argues for less threat. */
  mercy: number;
}

export const LEVEL_RULES: Record<Level, LevelRules> = {
  easy: { low: 0, high: 0.3, start: 0.08, lives: 5, mercy: 1.4 },
  normal: { low: 0.05, high: 0.8, start: 0.4, lives: 3, mercy: 1 },
  hard: { low: 0.6, high: 0.92, start: 0.72, lives: 3, mercy: 0.8 },
  ace: { low: 0.85, high: 1, start: 0.92, lives: 2, mercy: 0.6 },
};

/** The skill that enemies gain with each stage of Endless and Daily. It has no ceiling, so every run ends. */
const ESCALATION = 0.16;

export const isEndless = ({ mode }: Pick<World, "mode">): boolean => mode === "endless" || mode === "daily";

/** How clever an enemy that spawns now is. */
export const skillNow = (world: World): number =>
  world.threat + (isEndless(world) ? ESCALATION * (world.stage - 1) : 0);
