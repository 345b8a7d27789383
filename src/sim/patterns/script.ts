/** A running pattern, as the plain data that a world holds. */
import { perTick } from "../field.ts";
import type { Mover, Point } from "../world.ts";
import type { Params } from "./formula.ts";
import type { Motion } from "./motion.ts";
import type { BulletShape } from "./pattern.ts";

/** One script's place in its program. */
export interface Thread {
  /** The index of its next instruction. */
  next: number;
  /** Ticks until it goes on. */
  wait: number;
  params: Params;
  /** The repeats and calls under way, the innermost last: how many times are left, or where to go back to. */
  stack: (number | { next: number; params: Params })[];
  /** Those of the bullet it fired last, which `sequence` counts from. */
  lastDirection: number | null;
  lastSpeed: number | null;
}

/** What a gun and its scripted bullets both have. */
export interface Source {
  /** The id of its program. */
  program: number;
  rank: number;
  /** Ticks since it, or the bullet that it came from, left the gun. Always 0 for the gun. */
  age: number;
  motion: Motion;
}

export interface BulletScript extends Source {
  thread: Thread;
}

/** A gun that is firing a pattern. A pattern can move it, as it would a bullet. */
export interface Emitter extends Source, Mover {
  threads: Thread[];
}

export interface FiredBullet extends Mover {
  shape: BulletShape;
  /** Null once it has nothing left to do but fly straight. */
  script: BulletScript | null;
}

/** What scripts need from whatever runs them, for one tick. */
export interface Host {
  player: Point;
  /** From 0 up to 1. */
  rand(): number;
  fire(bullet: FiredBullet): void;
  /** How many more steps scripts may take. */
  steps: number;
}

/** A bullet slower than this keeps its script, which ends its life: it might never leave the screen. */
export const CRAWL = perTick(12);

export const threadAt = (next: number, params: Params): Thread => ({
  next,
  wait: 1,
  params,
  stack: [],
  lastDirection: null,
  lastSpeed: null,
});
