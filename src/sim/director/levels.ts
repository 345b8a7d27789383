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
  easy: { low: 0, high: 0.3, start: 0.05, lives: 5 },
  normal: { low: 0.05, high: 0.8, start: 0.45, lives: 3 },
  hard: { low: 0.58, high: 0.89, start: 0.7, lives: 3 },
  ace: { low: 0.72, high: 0.98, start: 0.86, lives: 3 },
};

/** The skill that enemies gain with each stage. In Endless it has no ceiling, so every run ends. */
const ESCALATION = { campaign: 0.02, endless: 0.16 };

export const isEndless = ({ mode }: Pick<World, "mode">): boolean => mode === "endless" || mode === "daily";

export const isOneStage = ({ mode }: Pick<World, "mode">): boolean =>
  mode === "practice" || mode === "mission" || mode === "daily";

/** How clever an enemy that spawns now is. */
export const skillNow = (world: World): number =>
  world.threat + ESCALATION[world.mode === "endless" ? "endless" : "campaign"] * (world.stage - 1);
