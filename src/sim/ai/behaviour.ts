import type { Enemy, Point, World } from "../world.ts";
import type { Parameter, Scaled } from "./parameter.ts";

/** What a behaviour has in mind, for the X-ray view. */
export interface Insight {
  /** The id of the player's shot that it is dodging. */
  dodging?: number;
  stamina?: number;
  /** Seconds until its next volley. */
  nextVolley?: number;
  /** The points it patrols. */
  waypoints?: Point[];
  /** The circle it keeps to. */
  area?: Point & { radius: number };
  /** The score that each tactic got when it last chose. */
  tactics?: Record<string, number>;
}

/**
 * One small piece of a mind. It keeps nothing itself: what `enter` returns is its memory, which lives in the
 * world and must be plain data. To move, it sets `self.vx` and `self.vy`, which start every tick at 0.
 */
interface Definition<Name extends string, Memory, Result> {
  name: string;
  about: string;
  parameters: Record<Name, Parameter>;
  /** The kind of enemy that it spawns, if any. */
  brings?: string;
  enter?(self: Enemy, world: World, params: Record<Name, number>): Memory;
  update(self: Enemy, world: World, params: Record<Name, number>, memory: Memory): Result;
  /** Runs when its state ends, or the enemy is shot down. */
  exit?(self: Enemy, world: World, params: Record<Name, number>, memory: Memory): void;
  inspect?(self: Enemy, params: Record<Name, number>, memory: Memory): Insight;
}

/** A definition with values for some of its parameters. */
export interface Unit<Result = unknown> extends Definition<string, object, Result> {
  values: Partial<Record<string, Scaled>>;
  /** The boss phases in which it runs, if not all of them. */
  phases?: readonly number[];
}

export type Behaviour = Unit<void>;
export type Condition = Unit<boolean>;
export type Values<Name extends string> = Partial<Record<Name, Scaled>>;

/** Defines a behaviour, or a condition if `update` returns a boolean. Call the result to set parameters. */
export const behaviour =
  <Name extends string, Memory extends object, Result>(definition: Definition<Name, Memory, Result>) =>
  (values: Values<Name> = {}): Unit<Result> => ({
    ...(definition as Definition<string, object, Result>),
    values,
  });

/** The same unit, running only in some of a boss's phases. */
export const inPhases = <Result>(phases: readonly number[], unit: Unit<Result>): Unit<Result> => ({
  ...unit,
  phases,
});
