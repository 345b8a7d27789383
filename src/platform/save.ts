/**
 * Everything that is stored. Kinds, medals and what a wave holds are plain text here and are looked up only when used,
 * so a save opens whole whatever has become of the game's content.
 */
import type { Level, Mode } from "../sim/names.ts";
import type { Checkpoint } from "../sim/run.ts";
import { DEFAULT_SETTINGS, type Settings } from "./settings.ts";

export const SAVE_FORMAT = "softkey-squadron";
export const SAVE_VERSION = 1;

/** Which table a score is in. `date` is Daily's UTC date, written as 2026-12-25, and null in other modes. */
export interface Board {
  mode: Mode;
  level: Level;
  date: string | null;
}

export interface Score extends Board {
  points: number;
  initials: string;
  /** The stage at which the run ended, and whether it was won. */
  stage: number;
  won: boolean;
  plane: string;
  seed: number;
  /** The slowest game speed used in the run. */
  speed: number;
  adaptive: boolean;
  /** When it was set, in ms since 1970. */
  at: number;
}

/** A wave as the player left it. `checkWave` says whether today's game can fly it. */
export interface StoredWave {
  name: string;
  squadrons: Record<string, unknown>[];
}

/** What belongs to a run but not to its world. */
export interface RunMarks {
  /** The slowest game speed used so far. */
  speed: number;
  /** A challenge's score to beat. */
  toBeat: number | null;
}

export interface SuspendedRun extends RunMarks {
  checkpoint: Checkpoint;
  /** The world as JSON, the fingerprint of the rules that made it, and the JSON's checksum. */
  exact: { world: string; rules: string; checksum: string } | null;
  /** How often the game has crashed in the checkpoint's wave. */
  crashes: number;
}

export interface Save {
  format: typeof SAVE_FORMAT;
  version: typeof SAVE_VERSION;
  settings: Settings;
  /** Every board's scores, best first. */
  scores: Score[];
  medals: { stage: number; level: Level; medal: string }[];
  /** The furthest stage begun in the campaign, and the furthest whose boss was met (0 for none). */
  reached: { stage: number; boss: number };
  /** The kinds of enemy met so far. */
  met: string[];
  /** Whether the first run's hints have been seen. */
  coached: boolean;
  waves: StoredWave[];
  run: SuspendedRun | null;
}

export const EMPTY_SAVE: Save = {
  format: SAVE_FORMAT,
  version: SAVE_VERSION,
  settings: DEFAULT_SETTINGS,
  scores: [],
  medals: [],
  reached: { stage: 1, boss: 0 },
  met: [],
  coached: false,
  waves: [],
  run: null,
};
