/** A run's result, in the words and figures that its text and its picture share. */
import { isRace } from "../../career/arms-race.ts";
import { type Ghost, scoreAt } from "../../replay/ghost.ts";
import { isDated } from "../../replay/run-config.ts";
import type { Score } from "../../save/save.ts";
import {
  COMBINATION_RULES,
  combinationsOf,
  dailyOf,
  type Loss,
  PLANE_RULES,
  type Plane,
  range,
  stageOf,
  TWIST_RULES,
  type Upgrade,
} from "../../sim/internal.ts";
import { battleName, clock, formatNumber, percent } from "../format.ts";

export interface Result {
  battle: string;
  /** The twist or the alert, and the plane. */
  terms: string;
  points: string;
  /** How it ended, and any assist. */
  outcome: string;
  streak?: string;
  /** A race's combinations. */
  build: string;
  /** What each twelfth of the run scored, as a share of the best twelfth. Empty if that is not known. */
  bars: number[];
  /** Sprites. */
  plane: string;
  boss: string;
}

const BARS = 12;

function barsOf(ghost: Ghost): number[] {
  const reached = (bar: number): number => scoreAt(ghost, (bar * ghost.ticks) / BARS);
  const gains = range(BARS).map((bar) => Math.max(0, reached(bar + 1) - reached(bar)));
  // The boss pays so much that on a straight scale the waves would all look alike.
  return gains.map((gain) => Math.sqrt(gain / Math.max(1, ...gains)));
}

const LOSSES: Record<Loss, string> = {
  shotDown: "Shot down",
  escaped: "The boss got away",
  left: "Left the fight",
};

const endingOf = ({ won, loss }: Score): string => (won ? "Finished" : loss ? LOSSES[loss] : "Ended");

/** `streak` is in days. */
export function resultOf(
  score: Score,
  ghost: Ghost | undefined,
  streak: number,
  upgrades: Upgrade[] = [],
): Result {
  const { mode, seed, stage, alert, plane, speed, earlier } = score;
  const twist = isDated(score) && !earlier && TWIST_RULES[dailyOf(seed).twist].title;
  return {
    battle: battleName(score),
    terms: [twist, alert && `Alert ${alert}`, PLANE_RULES[plane as Plane]?.title]
      .filter(Boolean)
      .join(" in "),
    points: formatNumber(score.points),
    outcome: `${endingOf(score)}${ghost ? ` at ${clock(ghost.ticks)}` : ""}${speed < 1 ? `, ${percent(speed)} speed` : ""}`,
    streak: isDated(score) && streak > 0 ? `Streak: ${streak}` : undefined,
    build: combinationsOf(upgrades)
      .map((name) => COMBINATION_RULES[name].title)
      .join(", "),
    bars: ghost ? barsOf(ghost) : [],
    plane,
    boss: isRace(mode) ? "nemesis" : stageOf(stage).boss,
  };
}

const BLOCKS = "▁▂▃▄▅▆▇█";

export function resultText(
  { battle, terms, build, points, outcome, streak, bars }: Result,
  link: string,
): string {
  const chart = bars.map((bar) => BLOCKS[Math.round(bar * (BLOCKS.length - 1))]).join("");
  return [`Softkey Squadron: ${battle}`, terms, build, `${points} pts. ${outcome}`, chart, streak, link]
    .filter(Boolean)
    .join("\n");
}
