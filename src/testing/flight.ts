/** What the test kit gives back. Times are seconds from the start, and speeds are px a second. */
import type { GameEvent, Point, Tell, World } from "../sim/internal.ts";

export interface Sample extends Point {
  seconds: number;
}

export interface EnemySample extends Sample {
  hp: number;
  state: string;
  /** How fast it moved on screen in that tick. */
  speed: number;
  /** How far it was from the player, in px. */
  distance: number;
}

/** One beat of an enemy's gun: where it was fired, and each bullet's direction (90 is straight down) and speed. */
export interface Volley extends Sample {
  id: number;
  gun: string;
  beat: number;
  bullets: { degrees: number; speed: number }[];
}

/** A stretch of time in which an enemy had a gun and did not fire it. */
export interface Ceasefire {
  from: number;
  until: number;
  because: string;
}

/** One enemy's life. */
export interface Track {
  id: number;
  kind: string;
  flagged: boolean;
  /** A sample for each tick. */
  path: EnemySample[];
  /** The states it went through and the tells it showed, in order. */
  states: string[];
  tells: Tell[];
  volleys: Volley[];
  /** The seconds from the end of each volley to the start of that gun's next. */
  delays: number[];
  /** How far to the right of its start it ended, in px. */
  drift: number;
  topSpeed: number;
  /** The nearest it came to the player, in px. */
  closest: number;
  /** In seconds. */
  lifetime: number;
  fate: "flying" | "killed" | "escaped";
  /** It was killed by meeting the player's plane, not by its guns or a bomb. */
  rammed: boolean;
  heldFire: Ceasefire[];
  /** Where it was at a time in the flight. Throws if it was not there then. */
  at(seconds: number): EnemySample;
  /** Its first moment in a state. Throws if it never was in it. */
  firstIn(state: string): EnemySample;
}

export interface FlightRecord {
  /** The world as the flight left it. */
  world: World;
  seconds: number;
  /** The player's path. */
  player: Sample[];
  /** Every enemy that spawned, in order. */
  enemies: Track[];
  /** The first enemy of a kind, or the first of all. Throws if there was none. */
  enemy(kind?: string): Track;
  /** The first flagged enemy, and the first that was not. */
  readonly flagged: Track;
  readonly unflagged: Track;
  /** Everything the enemies fired. */
  shots: Volley[];
  /** Each time the player was struck, and by what kind of enemy. */
  hits: (Sample & { by: string })[];
  events: (GameEvent & { seconds: number })[];
}

export interface Flight extends FlightRecord {
  /** What the wave asked for and did not get, a line each. */
  readonly warnings: string[];
  /** What happened, a line at a time: states, signs, volleys, hits, and why a gun held fire. */
  timeline(): string;
  /** SVG text that shows where everything flew, what it fired, and how it ended. */
  plot(title?: string): string;
  /** An address that plays this very flight in the lab of the game at `base`. */
  link(base?: string): string;
}
