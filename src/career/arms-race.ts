/** What a career has of the Arms Race: its alerts, its decks, and the upgrades that have been found. */
import type { PlayerProgress } from "../save/save.ts";
import {
  ALERTS,
  LEVELS,
  type Level,
  MODE_RULES,
  type Mode,
  outcomeOf,
  UPGRADE_RULES,
  UPGRADES,
  type Upgrade,
  type World,
} from "../sim/internal.ts";
import { totalOf } from "./totals.ts";

export const isRace = (mode: Mode): boolean => MODE_RULES[mode].breeds;

/** A race with no last round cannot be won, so it has no ladder to climb. */
export const hasAlerts = (mode: Mode): boolean => isRace(mode) && MODE_RULES[mode].stages !== "unending";

/** The medal for winning a race. It has the alert where others have a stage. */
export const ALERT_MEDAL = "alert";

/** The highest alert that has been won on a level or a harder one, or 0. */
export function alertsWon({ medals }: PlayerProgress, level: Level): number {
  const levels = LEVELS.slice(LEVELS.indexOf(level));
  const won = medals.filter((held) => held.medal === ALERT_MEDAL && levels.includes(held.level));
  return Math.max(0, ...won.map(({ stage }) => stage));
}

export const alertsOpen = (save: PlayerProgress, level: Level): number =>
  Math.min(ALERTS.length, alertsWon(save, level) + 1);

const alertWonIn = (world: World): number | undefined =>
  outcomeOf(world) === "won" ? world.race?.alert : undefined;

/** A challenge can be flown at an alert that is not open yet, and then wins no medal. */
export function alertMedalsIn(world: World, save: PlayerProgress): PlayerProgress["medals"] {
  const [alert, { level }] = [alertWonIn(world), world];
  return alert && alert <= alertsOpen(save, level) ? [{ stage: alert, level, medal: ALERT_MEDAL }] : [];
}

/** The alert above one that has just been won, if that is open. */
export function nextAlert(world: World, save: PlayerProgress): number | undefined {
  const alert = alertWonIn(world);
  return alert && alert < alertsOpen(save, world.level) ? alert + 1 : undefined;
}

/** The picks, in all runs, that open each deck. A race that is won has about 14. Never raise one: it would shut a deck. */
const DECK_PICKS = [0, 6, 20, 36];

export const decksOpen = ({ career }: PlayerProgress): number =>
  DECK_PICKS.filter((picks) => picks <= totalOf(career, "picks")).length;

/** Undefined once all are open. */
export function picksToNextDeck(save: PlayerProgress): number | undefined {
  const picks = DECK_PICKS[decksOpen(save)];
  return picks && picks - totalOf(save.career, "picks");
}

export const upgradesOpen = (save: PlayerProgress): Upgrade[] =>
  UPGRADES.filter((name) => UPGRADE_RULES[name].deck <= decksOpen(save));
