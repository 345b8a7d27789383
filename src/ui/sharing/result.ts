/** A run's result, in the words and figures that its text and its picture share. */

import { isRace } from "../../career/arms-race.ts";
import { commaList } from "../../i18n/format.ts";
import { msg, msgIn, plural, t } from "../../i18n/index.ts";
import { type Ghost, scoreAt } from "../../replay/ghost.ts";
import { isDated } from "../../replay/run-config.ts";
import type { Score } from "../../save/save.ts";
import {
  COMBINATION_RULES,
  combinationsOf,
  dailyOf,
  type Loss,
  type Message,
  PLANE_RULES,
  type Plane,
  range,
  stageOf,
  TWIST_RULES,
  type Upgrade,
} from "../../sim/internal.ts";
import { battleName, clock, percent } from "../format.ts";

export interface Result {
  battle: string;
  /** The twist or the alert, and the plane. */
  terms: string;
  points: number;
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

const LOSSES: Record<Loss, Message> = {
  shotDown: msgIn("the player is", "Shot down"),
  escaped: msg("The boss got away"),
  left: msg("Left the fight"),
};

function outcomeOf({ won, loss, speed }: Score, ghost: Ghost | undefined): string {
  const ending = t(won ? "Finished" : loss ? LOSSES[loss] : "Ended");
  return commaList([
    // Translators: As in "Shot down at 2:41", which is the time into the run.
    ghost ? t("{ending} at {time}", { ending, time: clock(ghost.ticks) }) : ending,
    speed < 1 && t("{percent} speed", { percent: percent(speed) }),
  ]);
}

function termsOf(score: Score): string {
  const { seed, alert, earlier } = score;
  const twist = isDated(score) && !earlier && t(TWIST_RULES[dailyOf(seed).twist].title);
  const terms = twist || (alert && t("Alert {alert}", { alert }));
  const title = PLANE_RULES[score.plane as Plane]?.title;
  const plane = title && t(title);
  // Translators: A twist or an alert, and the plane that flew it, as in "Alert 2 in Kestrel".
  return terms && plane ? t("{terms} in {plane}", { terms, plane }) : terms || plane || "";
}

/** `streak` is in days. */
export function resultOf(
  score: Score,
  ghost: Ghost | undefined,
  streak: number,
  upgrades: Upgrade[] = [],
): Result {
  const { mode, stage, plane } = score;
  return {
    battle: battleName(score),
    terms: termsOf(score),
    points: score.points,
    outcome: outcomeOf(score, ghost),
    streak: isDated(score) && streak > 0 ? t("Streak: {days}", { days: streak }) : undefined,
    build: commaList(combinationsOf(upgrades).map((name) => t(COMBINATION_RULES[name].title))),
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
  return [
    `Softkey Squadron: ${battle}`,
    terms,
    build,
    t(plural(points, "# pt. {outcome}", "# pts. {outcome}", { outcome })),
    chart,
    streak,
    link,
  ]
    .filter(Boolean)
    .join("\n");
}
