/** What the player asks to fly. Whatever is left out comes from the settings, or from chance. */

import { alertsOpen, decksOpen, hasAlerts, isRace } from "../career/arms-race.ts";
import { boardOf } from "../career/boards.ts";
import { localDay } from "../career/calendar.ts";
import type { Goal } from "../career/goals.ts";
import type { Challenge } from "../replay/challenge.ts";
import type { Ghost } from "../replay/ghost.ts";
import { configOf, isDated, withFairThreat } from "../replay/run-config.ts";
import { bestReplayOn } from "../save/best-replays.ts";
import type { Save } from "../save/save.ts";
import type { Settings } from "../save/settings.ts";
import {
  type Content,
  contentOf,
  dailyOptions,
  dateOfSeed,
  hasOwnContent,
  type Loadout,
  MODE_RULES,
  type Mode,
  type Paint,
  type WorldOptions,
} from "../sim/internal.ts";
import type { Run } from "./run.ts";

export interface RunOptions extends Partial<WorldOptions> {
  toBeat?: number | null;
  ghost?: Ghost;
  /** A Daily's date, if it is not today's. */
  date?: string;
  /** A paint to put on at take-off. */
  paint?: Paint;
  /** A game whose one stage is the player's own, or a friend's. */
  content?: Content;
}

export const randomSeed = (): number => Math.floor(Math.random() * 2 ** 32);

export const optionsForMode = (mode: Mode): RunOptions => ({ mode });

/** A goal's plane or module is only lent: the hangar stays as the player left it. */
export const optionsForGoal = ({ flight: { module, ...flight } }: Goal): RunOptions => ({
  ...flight,
  ...(module && { modules: [module] }),
});

/** A stage from the lab is the same battle for everyone: no setting or memory of theirs changes it. */
export const optionsForOwnStage = (content: Content, threat: number): RunOptions => ({
  content,
  threat,
  mode: "practice",
  seed: 1,
  level: "normal",
  plane: "kestrel",
  modules: [],
  adaptive: false,
});

export const optionsForChallenge = ({
  score,
  speed: _,
  rules: __,
  lineup,
  ...battle
}: Challenge): RunOptions => ({
  ...battle,
  // An older link does not say, but its first wave went by the threat that it started at.
  threat: battle.threat ?? lineup?.waveThreats[0]?.[2],
  lineup: { waveThreats: [], ...lineup, fixed: true },
  toBeat: score,
});

const isSameLoadout = (a: Loadout, b: Loadout): boolean =>
  a.plane === b.plane && `${a.modules}` === `${b.modules}`;

/**
 * Another go at a run. A challenge or a past Daily is the same battle again, but today's Daily is that of the day it
 * now is. A mission keeps what a goal lent it, unless the hangar's choice has changed since.
 */
export function optionsForRetry(
  { recording: { start }, toBeat, ghost, day, hangar }: Run,
  chosen: Loadout,
): RunOptions {
  const { mode, level, seed, stage, progress, race, player } = start;
  if (hasOwnContent(start)) return optionsForOwnStage(contentOf(start), start.threat);
  if (MODE_RULES[mode].practice) {
    const fight = progress.wave > 0 && { boss: progress.boss, attack: progress.onlyAttack ?? undefined };
    return { mode, level, stage, ...fight };
  }
  if (toBeat !== null) return { mode, level, seed, ...configOf(start), toBeat, ghost };
  if (hasAlerts(mode)) return { mode, level, alert: race?.alert };
  if (isDated(start) && !day) return { mode, date: dateOfSeed(seed) };
  if (MODE_RULES[mode].boards !== "stage") return { mode, level };
  const keepsLoan = hangar && isSameLoadout(hangar, chosen);
  return { mode, level, stage, ...(keepsLoan && { plane: player.plane, modules: player.modules }) };
}

/** The alert that was asked for or last chosen, as far as it is open on the level. */
export const alertFor = (
  save: Save,
  { level = save.settings.level, alert = save.settings.alert }: RunOptions = {},
): number => Math.min(alert, alertsOpen(save, level));

/**
 * Settles, at take-off, a race's alert and deck, which day's Daily is flown and whose ghost is raced. A best is raced in
 * the battle that it flew.
 */
export function atTakeOff({ date = localDay().date, ...asked }: RunOptions, save: Save): RunOptions {
  const { mode = "campaign", toBeat = null } = asked;
  if (toBeat !== null) return asked;
  if (isRace(mode)) return { ...asked, alert: alertFor(save, asked), deck: decksOpen(save) };
  if (!MODE_RULES[mode].ghosts) return asked;
  const options = isDated({ mode }) ? { ...asked, ...dailyOptions(date) } : asked;
  const { level = save.settings.level, seed = 0, stage = 1 } = options;
  const best = save.settings.ghost && bestReplayOn(save, boardOf({ mode, level, seed, stage }));
  if (!best) return options;
  return {
    ...options,
    seed: best.terms.seed,
    lineup: { ...best.terms.lineup, fixed: true },
    ghost: best.ghost,
  };
}

/** A challenge starts where its sender did, and any other run where the player settled. */
export function worldOptions(
  { ghost: _, toBeat = null, ...asked }: RunOptions,
  { level, plane, modules, adaptive }: Settings,
  settled: Save["settled"] = {},
): WorldOptions {
  const { mode = "campaign" } = asked;
  const options = { seed: randomSeed(), level, plane, modules, adaptive, ...asked };
  if (toBeat !== null) return withFairThreat({ ...options, mode });
  return { ...withFairThreat({ ...options, mode, threat: settled[options.level] }), ...asked };
}
