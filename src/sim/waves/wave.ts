/** Waves are plain data, the same in the game's content, in files and in links. schema.ts checks them. */

import type { Scaled } from "../ai/parameter.ts";
import { LEVELS, type Level, SUPPLIES } from "../names.ts";
import type { Place } from "../set-pieces/place.ts";
import type { WayName } from "../set-pieces/ways.ts";

export const FORMATIONS = ["line", "vee", "column", "pincer"] as const;
export const PATHS = ["straight", "sine", "zigzag", "arc", "loop", "spline"] as const;

/** `needed` is whatever the director thinks the player needs. */
export const CARGOES = [...SUPPLIES, "weapon", "needed"] as const;
export type Cargo = (typeof CARGOES)[number];

/** Enemies of one kind that arrive together. */
export interface Squadron<Name extends string = string> {
  /** Seconds after the wave starts. */
  at: number;
  enemy: Name;
  /** 1 if not given. */
  count?: number;
  /** `line` if not given. */
  formation?: (typeof FORMATIONS)[number];
  /** From 1 to 7; 4, the middle, if not given. A pincer uses this lane and its mirror image. */
  lane?: number;
  /** Px between neighbours in a line or a vee. */
  spacing?: number;
  /** Seconds between planes in a column or a pincer. */
  interval?: number;
  /** For enemies that fly patterns. Curves bend towards the middle of the screen first. */
  path?: (typeof PATHS)[number];
  /** The points that a spline passes through, in px inwards from the start and down from it. */
  via?: [inwards: number, down: number][];
  /** Arrives from the foot of the screen, after a warning. */
  behind?: boolean;
  /** Arrives from the side that its lane is nearer to, this many px down the screen. A pincer uses both sides. */
  fromSide?: number;
  /** After its spline, if it has one, it assembles in its slots and holds them for this many seconds. */
  hold?: number;
  /** Where it holds: a point on the screen for each, or the height of one row, `spacing` apart. 110 if not given. */
  slots?: number | [x: number, y: number][];
  /** Seconds between one dive from the slots and the next. All go together if not given. */
  dives?: number;
  /** How many are flagged to chase, as a count or as a share. A pair gives it at no threat and at full. */
  chasers?: Scaled;
  chaserShare?: Scaled;
  /** What the last of them drops. */
  cargo?: Cargo;
  /** It only comes when the threat is at least `minThreat` and under `maxThreat`. */
  minThreat?: number;
  maxThreat?: number;
  /** It only comes on the levels from `minLevel` to `maxLevel`. */
  minLevel?: Level;
  maxLevel?: Level;
  /** For ground units: px into the wave's place, and px from the screen's left or to the right of their way. */
  up?: number;
  x?: number;
  /** The way that they follow in single file, and their speed along it in px a second: up the screen, or rightwards. */
  on?: WayName;
  speed?: number;
  /** The cars of a train, from the front. Those that are cut off from their engine roll to a halt. */
  tows?: Name[];
  /** AI parameters by name: `speed`, `tracker.speed` or `chase.tracker.speed`. */
  tune?: Record<string, number>;
}

export interface Wave<Name extends string = string> {
  name: string;
  place?: Place<Name>;
  squadrons: Squadron<Name>[];
}

export const comesOn = ({ minLevel = "easy", maxLevel = "ace" }: Squadron, level: Level): boolean =>
  LEVELS.indexOf(minLevel) <= LEVELS.indexOf(level) && LEVELS.indexOf(level) <= LEVELS.indexOf(maxLevel);

export function comesAt(squadron: Squadron, level: Level, threat: number): boolean {
  const { minThreat = 0, maxThreat = Number.POSITIVE_INFINITY } = squadron;
  return threat >= minThreat && threat < maxThreat && comesOn(squadron, level);
}
