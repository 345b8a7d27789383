/**
 * A bullet pattern as plain JSON, with BulletML's meaning and units: ticks, px a tick, and degrees clockwise
 * from straight up. `builders.ts` writes one in seconds, and `bulletml.ts` reads one from XML.
 */

/** A number, or a formula such as `"20 + $rank * 10"`. */
export type Amount = number | string;

export const SPEED_TYPES = ["absolute", "relative", "sequence"] as const;
export const DIRECTION_TYPES = ["aim", ...SPEED_TYPES] as const;

/** Measured from the line to the player, from straight up, from its own course, or from the bullet it fired last. */
export interface Direction {
  type: (typeof DIRECTION_TYPES)[number];
  amount: Amount;
}

/** In a change, `sequence` is an amount for each tick. */
export interface Speed {
  type: (typeof SPEED_TYPES)[number];
  amount: Amount;
}

/** Runs something named, with `params` as its `$1`, `$2` and so on. */
export interface Reference {
  label: string;
  params: Amount[];
}

/** Several bullets at once. `spacing` is degrees in a fan, px in a row and px a tick in a stack. */
export interface Figure {
  type: "ring" | "fan" | "row" | "stack";
  count: Amount;
  spacing: Amount;
}

/** The shapes that a bullet which flies straight may choose from. */
export const PLAIN_SHAPES = ["small", "dart", "large"] as const;
export type PlainShape = (typeof PLAIN_SHAPES)[number];

export type BulletShape = PlainShape | "crescent" | "comet" | "star" | "pod" | "orb" | "drop";

export const isPlain = (shape: BulletShape): boolean => PLAIN_SHAPES.includes(shape as PlainShape);

export interface BulletDefinition {
  /** These two override those of the step that fires it. */
  direction?: Direction;
  speed?: Speed;
  look?: PlainShape;
  /** Its own script: each action starts in the tick after the one before it ends. */
  actions: Step[][];
}

export interface Fire {
  do: "fire";
  direction?: Direction;
  speed?: Speed;
  figure?: Figure;
  /** Where it starts, in px from what fires it. */
  offset?: { x: Amount; y: Amount };
  bullet: BulletDefinition | Reference;
}

/** A change is spread over `term` ticks, and the script goes on meanwhile. */
export type Step =
  | Fire
  | { do: "wait"; ticks: Amount }
  | { do: "repeat"; times: Amount; steps: Step[] }
  | ({ do: "action" } & Reference)
  | { do: "set"; name: string; amount: Amount }
  | { do: "changeDirection"; direction: Direction; term: Amount }
  | { do: "changeSpeed"; speed: Speed; term: Amount }
  | { do: "accel"; horizontal?: Speed; vertical?: Speed; term: Amount }
  | { do: "vanish" };

export interface Pattern {
  /** The gun's scripts, which run side by side. */
  top: Step[][];
  /** What references name. */
  actions?: Record<string, Step[]>;
  bullets?: Record<string, BulletDefinition>;
}

/** What a reference names. */
export function lookUp<T>(table: Record<string, T> | undefined, label: string): T {
  if (table && Object.hasOwn(table, label)) return table[label] as T;
  throw new RangeError(`The pattern refers to "${label}", which it does not define`);
}
