/**
 * Everything that is stored. Kinds, medals and what a wave holds are plain text here and are looked up only when used,
 * so a save opens whole whatever has become of the game's content.
 */

import type { Today } from "../career/calendar.ts";
import type { Ghost } from "../replay/ghost.ts";
import type { Replay } from "../replay/replay.ts";
import {
  BLANK_FILE,
  type Boards,
  type Checkpoint,
  type Level,
  type Loss,
  type Mode,
  type RivalFile,
} from "../sim/internal.ts";
import { DEFAULT_SETTINGS, type Settings } from "./settings.ts";

export const SAVE_FORMAT = "softkey-squadron";
export const SAVE_VERSION = 3;

/** Which table a score is in. `date` is Daily's date, written as 2026-12-25, and null in other modes. */
export interface Board {
  mode: Mode;
  level: Level;
  date: string | null;
  /** A mission's stage. Other modes have none. */
  mission?: number;
  /** Scores made under other rules have boards of their own: all from save version 1, and Endless's from version 2. */
  earlier?: true | 2;
}

export interface Score extends Board {
  points: number;
  initials: string;
  /** The stage at which the run ended, and whether it was won. */
  stage: number;
  won: boolean;
  /** Why it was not. Scores from before save version 3 do not say. */
  loss?: Loss;
  /** Only the Arms Race has one. */
  alert?: number;
  plane: string;
  modules: string[];
  seed: number;
  /** The slowest game speed used in the run. */
  speed: number;
  adaptive: boolean;
  /** When its run began, in ms since 1970. */
  at: number;
}

/** What the player made in the lab, as they left it. The lab checks whether today's game can fly it. */
export interface StoredWave {
  name: string;
  /** A wave from save format 1. */
  squadrons?: Record<string, unknown>[];
  /** Otherwise a pack, as JSON text with no name. */
  pack?: string;
  /** Set if a race left it, and not the player. */
  nemesis?: StoredNemesis["nemesis"];
}

/** Its `name` only tells it from other runs'. Its pack has its own. */
export interface StoredNemesis extends StoredWave {
  /** When its run began, the round that that reached, and whether it was won. Endless has no alert. */
  nemesis: { title: string; at: number; round: number; won: boolean; alert?: number };
}

/** What a run has added to the career. */
export interface Earned {
  merit: number;
  /** The medals that it was the first to win, each as its stage and name: `3 daredevil`. */
  medals: string[];
  honours: string[];
  /** How many upgrades its picks have added to the draft. */
  upgrades: number;
  /** The run began in a release that did not note these, so `medals` may lack some that it was the first to win. */
  partial?: boolean;
}

export const NOTHING_EARNED: Earned = { merit: 0, medals: [], honours: [], upgrades: 0 };

/** What belongs to a run but not to its world. */
export interface RunMetadata {
  /** In ms since 1970, or 0 if that is not known. It tells two runs of one battle apart. */
  startedAt: number;
  /** The slowest game speed used so far. */
  speed: number;
  /** A challenge's score to beat. */
  toBeat: number | null;
  /** The challenger's ghost, or that of the player's own best. */
  ghost?: Ghost;
  /** The day that it adds to the calendar, if it is a Daily that was begun on its own date. */
  day: Today | null;
  earned: Earned;
  /** What was flown before its world was rebuilt from a checkpoint, and began to count from 0 again. Null if it is not known. */
  earlierTicks?: number | null;
}

export interface ExactWorld {
  /** As JSON. */
  world: string;
  /** Names the rules and the layout that it was made with. */
  version: string;
  checksum: string;
}

export interface SuspendedRun extends RunMetadata {
  checkpoint: Checkpoint;
  exact: ExactWorld | null;
  /** All that has been flown, if it was recorded whole. */
  replay: Replay | null;
  /** The most that each of its totals has come to. A continue takes some back, and the career must not count them again. */
  logged?: Counts;
  /** How often the game has crashed in the checkpoint's wave. */
  crashes: number;
}

/** The parts of a save that grow large. They are stored a row at a time, in the archive. */
export interface Rows {
  /** Every board's scores, best first. */
  scores: Score[];
  /** The player's own waves and the last few nemeses, the last changed first. */
  waves: StoredWave[];
  /** Replays of best runs, the last flown first. */
  replays: Replay[];
}

/** Each date on which that day's Daily was flown to an end, and how many hours the clock was then ahead of UTC. */
export type Calendar = Record<string, number>;

export type Counts = Record<string, number>;

export interface Career {
  /** The highest rank that the player has taken off with. */
  rank: number;
  honours: string[];
  /** The longest `chain`, and the nearest to each medal, under a name like `3 normal daredevil`. */
  bests: Counts;
  /** The lifetime totals of each device that has been flown on. */
  logs: { device: string; totals: Counts }[];
}

/** What the player has won, reached and seen. It only ever grows, and stays small. */
export interface PlayerProgress {
  medals: { stage: number; level: Level; medal: string }[];
  /** The furthest stage begun in the campaign or opened by a mission, and the furthest whose boss was met (0 for none). */
  reached: { stage: number; boss: number };
  /** The kinds of enemy met so far, the attacks that bosses hold back, as in "overlord.checkmate", and the upgrades found. */
  met: string[];
  /** Those whose entry in the field guide has been opened. */
  studied: string[];
  /** The lab's lessons whose goal has been met. */
  lessons: string[];
  /** Whether the first run's hints have been seen. */
  coached: boolean;
  /** The names of the radio's lines that are said only once, and have been heard. */
  heard: string[];
  career: Career;
}

export interface Save extends Rows, PlayerProgress {
  format: typeof SAVE_FORMAT;
  version: typeof SAVE_VERSION;
  settings: Settings;
  /** Names this device's log in the career. It is made at the first flight, and is never exported. */
  device?: string;
  /** What the rival has learnt. rival.ts says from which runs. */
  rival: RivalFile;
  /** What other enemies have learnt: their lasting blackboards. */
  lasting: Boards;
  /** The threat at which the player last settled on each level that they have flown. */
  settled: Partial<Record<Level, number>>;
  calendar: Calendar;
  /** The runs that can be continued, the last flown first. */
  runs: SuspendedRun[];
  /** The ids of the runs that have ended, the last first, so that an old backup does not bring one back. */
  ended: string[];
}

export const EMPTY_SAVE: Save = {
  format: SAVE_FORMAT,
  version: SAVE_VERSION,
  settings: DEFAULT_SETTINGS,
  scores: [],
  medals: [],
  reached: { stage: 1, boss: 0 },
  met: [],
  studied: [],
  lessons: [],
  coached: false,
  heard: [],
  career: { rank: 0, honours: [], bests: {}, logs: [] },
  rival: BLANK_FILE,
  lasting: {},
  settled: {},
  waves: [],
  replays: [],
  calendar: {},
  runs: [],
  ended: [],
};
